version: 1
rh:
  title: The Rh factor
  summary: What the + and the - mean.
  path: core
  number: 4
  minutes: 2
  steps:
    - title: One more name tag
      text: >-
        There is a third antigen to know. It is called D, RhD or the Rh factor. Cells with D are Rh
        positive (+). Cells without it are Rh negative (-). Each of the four groups can be +
        or -, which makes eight blood types.
      picture: {cells: [A+, A-, O+, O-]}
      more: >-
        D is a protein. It is the most important of more than 50 Rh antigens,
        and the only one that the + or - tells you about. The name Rh comes from an experiment
        with rhesus monkey cells around 1940. It does not mean that people have monkey blood.
      facts: [rh-positive, eight-types, rh-protein, rh-many-antigens, rh-name]

    - title: Turn A+ into A-
      text: Make this cell A-. Keep an eye on the plasma. Does a new antibody turn up?
      build: {make: A-, start: A+}
      why: Surprise! D is gone, but no anti-D turned up.

    - title: Anti-D has to be learned
      text: >-
        Anti-A and anti-B turn up by themselves. Anti-D does not. But if Rh-positive cells ever
        get into an Rh-negative person's blood, their body can learn to make it. Then it is
        ready to attack D the next time.
      picture: {flow: [No anti-D at first, Meets cells with D, Can make anti-D]}
      more: >-
        This learning is called sensitization. It can happen through a transfusion or a
        pregnancy, and it lasts for life. Some school charts show anti-D in all Rh-negative
        blood. That is a shortcut: it is not there until the person has met D.
      facts: [anti-d-not-natural, sensitization-lasts, abo-antibodies-early]

    - ask: b-negative-plasma

    - generate: name-type

    - title: Cards and real life
      text:
        us: >-
          Now you can read a card! The letters tell you about A and B, and the sign tells you
          about D. Half of the cards are Rh negative, to keep the game even. In the US, only
          about 15 people in 100 are.
        uk: >-
          Now you can read a card! The letters tell you about A and B, and the sign tells you
          about D. Half of the cards are Rh negative, to keep the game even. In the UK, only
          about 15 people in 100 are.
      picture: {cards: [3O-, 3A-, 3B-, 3AB-]}
      facts: [rh-share-us, rh-share-uk, rh-ancestry]
