version: 1
term: "{name}: {meaning}"
