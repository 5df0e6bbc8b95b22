version: 1
list:
  none: none
  comma: ", "
  and: "{first} and {last}"
  or: "{first} or {last}"
