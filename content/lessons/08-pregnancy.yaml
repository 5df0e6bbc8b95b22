version: 1
pregnancy:
  title: Rh and pregnancy
  summary: A problem with D, and how doctors prevent it.
  path: further
  number: 8
  minutes: 4
  steps:
    - title: Two people, two types
      text: >-
        A baby can have a different blood type from its mother. In this made-up story, Rosa is
        Rh negative, and her first baby is Rh positive. The baby's red cells carry D, an antigen
        that Rosa's body has never met.
      picture: {cells: [A-, A+]}
      facts: [rh-disease]

    - ask: before-first-pregnancy

    - title: The body learns
      text: >-
        Around birth, a few of the baby's cells can slip into Rosa's blood. Her body may then
        learn to make anti-D. This is called sensitization. The first baby is usually fine, and
        an injection can stop the problem before it starts. But what if there were no injection?
      picture: {flow: [Baby is born, Cells with D reach Rosa, She may make anti-D]}
      more: >-
        Why only "usually"? A mother may have been sensitized before her first baby, for
        example by a transfusion of Rh-positive cells.
      facts: [first-baby, anti-d-not-natural]

    - ask: first-baby-fine

    - title: The next baby
      text: >-
        Anti-D can cross the placenta, which links a mother to her unborn baby. If Rosa has
        anti-D and a later baby is Rh positive, it can attack that baby's red cells. This is Rh
        disease. Rosa herself does not get sick, because her cells have no D.
      picture: {flow: [Rosa has anti-D, It crosses the placenta, It grabs cells with D]}
      more: >-
        Rh disease is one kind of hemolytic disease of the fetus and newborn (HDFN). Losing red
        cells gives the baby anemia and jaundice, and can be very serious without treatment.
        Doctors watch such a pregnancy closely, and can give the baby blood even before birth.
      facts: [rh-disease, rh-disease-effects, placenta, sensitization-lasts]

    - ask: rh-disease-order

    - generate: pregnancy

    - title: A clever fix
      text: >-
        Doctors give Rosa an injection of ready-made anti-D. It clears away the baby's stray
        cells before her body notices them. So she is very unlikely to make her own anti-D,
        which protects her next baby. She gets it again in each pregnancy that needs it.
      picture: {flow: [Anti-D medicine, Stray cells cleared, Nothing is learned]}
      more:
        us: >-
          In the US, it is given at about 28 weeks, and again within 3 days of the birth of an
          Rh-positive baby. It cannot undo sensitization that has already happened.
        uk: >-
          In the UK, it is given in one or two doses from 28 weeks, and again within 3 days of
          the birth of an Rh-positive baby. It cannot undo sensitization that has already
          happened.
      facts: [anti-d-injection, anti-d-timing-us, anti-d-timing-uk, sensitization-lasts]

    - ask: how-anti-d-helps

    - title: A gift from donors
      text: >-
        Thanks to anti-D, Rh disease is now rare where the medicine is given. And it comes from
        donors! James Harrison of Australia donated more than 1,100 times. He is credited with
        helping to protect the babies of over 2 million women.
      facts: [anti-d-success, james-harrison, harrison-story]
