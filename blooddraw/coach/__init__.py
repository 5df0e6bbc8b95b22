"""What a seat can deduce, and advice and bots built on it. It sees views only."""
