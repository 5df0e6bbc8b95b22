version: 1
donating:
  title: From donor to patient
  summary: Follow one bag of blood on its trip.
  path: core
  number: 7
  minutes: 2
  next: clinic
  steps:
    - title: It starts with a person
      text:
        us: >-
          No factory can make the blood that hospitals use. It comes from donors. A donor signs
          in, has a health check, gives blood, and then rests with a snack. A card's number
          counts pints, but a real donation is only about 1 pint, or half a liter. The body makes more.
        uk: >-
          No factory can make the blood that hospitals use. It comes from donors. A donor signs
          in, has a health check, gives blood, and then rests with a snack. A card's number
          counts pints, but a real donation is about 470 mL, under 1 pint. The body makes more.
      picture: {flow: [Sign in, Health check, Give blood, Rest and snack]}
      more: >-
        A visit takes about an hour. A donation is about half a liter, out of about 5 liters in
        an adult. The fluid comes back in a day or two, and the red cells over weeks. Iron can
        take months, especially in teenagers, so donors must wait between visits.
      facts: [no-factory, donation-steps, donation-size, donation-size-uk, recovery-fluid, recovery-iron]

    - ask: real-donation-size

    - title: One gift, three parts
      text: >-
        A lab finds the blood's type and tests it for infections. Most bags are spun and split
        into red cells, plasma and platelets, so one can help up to three patients. Red cells
        keep for five to six weeks in a fridge. That's why donors are needed all year.
      picture: {flow: [Donate, Test and split, Store, Match, Patient]}
      more: >-
        Each part is stored in its own way. Plasma is frozen, and keeps for a year or more.
        Platelets are rocked gently at room temperature, and keep for only 5 to 7 days. A bar
        code links each bag to its tests and its donor.
      facts: [donations-tested, three-parts, red-cell-storage, plasma-storage, platelet-storage, bar-code]

    - ask: bag-journey

    - ask: why-all-year

    - title: Who it helps
      text:
        us: |
          Donated blood helps people who have cancer, need surgery, or are badly hurt.

          Donors can start at 17, or at 16 with a parent's permission in many states. Your local blood service has today's rules.

          You can now type blood and match it. Ready to run a clinic?
        uk: |
          Donated blood helps people who have cancer, need surgery, or are badly hurt.

          Donors in the UK can start at 17. Your local blood service has today's rules.

          You can now type blood and match it. Ready to run a clinic?
      more: >-
        Some people, such as those with sickle cell disease, need blood again and again. They
        do best with a very close match, which is more likely from a donor with similar
        ancestry. So blood services need donors of every background.
      facts: [who-needs-blood, donor-age-us, donor-age-uk, donors-of-all-backgrounds]
