version: 1
us-storage-rules:
  title: US Food and Drug Administration, 21 CFR 610.53
  url: https://www.accessdata.fda.gov/scripts/cdrh/cfdocs/cfCFR/CFRSearch.cfm?fr=610.53
