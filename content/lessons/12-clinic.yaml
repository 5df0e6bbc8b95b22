version: 1
clinic:
  title: How to play Clinic
  summary: The card game where matching blood wins the points.
  path: extra
  number: 12
  minutes: 2
  steps:
    - title: Your sets help patients
      text: >-
        Clinic is Blood Draw with a twist. Each set that you finish is four bags of red cells,
        and four patients are waiting. Give each patient one safe bag, if you can. Remember the
        rule: no new antigens.
      picture: {cards: [4O-, 4A-, 4B-, 4AB-]}
      facts: [abo-rule, rh-rule]

    - title: Your first delivery
      text: Each patient you help scores 1 point. You get 3 bonus points for helping as many as possible with no wrong bag.
      game:
        rules: clinic
        bots: [Karl]
        hands:
          - [4O-, 4A-, 4B-, 2O+, 2B+, 6A+, 7AB-]
          - [4AB-, 1B+, 3O+, 3A+, 5O-, 5B+, 6A-]
        wards: [[A+, O-, AB+, B+]]
        script:
          - say: This is the ward. These four patients need red cells.
            point: ward
          - say: You play cards just as before. Ask Karl for 4 negatives to finish your set.
            point: 4-
            ask: 4-
          - say: Give each bag to a patient it suits, or leave it in the fridge. Take care of the O- patient first!
            point: ward
            deliver: true
          - say: The lab stops any wrong bag, so nobody is hurt. Anyone still waiting gets blood from somewhere else.
            point: score

    - ask: one-o-negative-bag

    - title: Cards and real life
      text: >-
        Each ward is a puzzle, not a typical mix of patients. A real hospital has many bags to
        choose from. It gives a patient's own type first, and saves O- for those who need it.
        Now go and help some patients!
      facts: [own-type-first, o-negative-share]
