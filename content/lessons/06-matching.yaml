version: 1
matching:
  title: Who can give to whom
  summary: One rule finds every safe donor.
  path: core
  number: 6
  minutes: 5
  steps:
    - title: No new antigens
      text: >-
        In a transfusion, a patient gets a bag of red cells from a donor. There is one rule:
        if the bag has A, B or D, the patient must have it too. Here, B is new to the patient.
        Their anti-B would attack it, so the lab stops this bag.
      picture: {transfusion: [B+, A+]}
      more: >-
        What about the donor's antibodies? They hardly matter here, because most of the plasma
        is taken out of a bag of red cells. So compare the donor's antigens with the patient's,
        and think about the patient's antibodies.
      facts: [abo-rule, rh-rule, little-plasma-in-bag]

    - title: The test bench
      text: >-
        If A or B is new to the patient, that is an ABO mismatch. If only D is new, it is an RhD
        mismatch. To find one, try a patient with a minus sign.
      bench: {find: [safe, abo, rhd]}

    - title: Two kinds of mismatch
      text: >-
        A new A or B is dangerous at once, because the antibody is already waiting. A new D is
        different. Nothing clumps the first time, but the patient may learn to make anti-D. So
        hospitals normally avoid a new D.
      picture: {transfusion: [A+, A-]}
      more: >-
        In an ABO mismatch, the donor's cells clump and burst, which can harm the kidneys. After
        a first RhD mismatch, any reaction is slow. The bigger risk comes later, with another
        transfusion or a pregnancy. In an emergency, doctors sometimes choose to give Rh-positive
        cells to an adult who may be Rh negative.
      facts: [abo-reaction, rh-reaction-delayed, emergency-o-positive]

    - match: {donor: O-, patient: A+}

    - title: Find every safe donor
      text: >-
        Types don't have to be the same. Start with what the patient lacks. Say the patient is
        B+. They have B and D, but lack A. Now cross out every bag that has A. These four are left, and all of
        them are safe.
      picture: {cells: [O-, O+, B-, B+]}
      facts: [abo-rule, rh-rule]

    - text: This patient is A-. Which antigens do they lack? Pick every bag that has none of those.
      match: {patient: A-}

    - text: This patient is O-. Think about what they lack, and pick every safe bag.
      match: {patient: O-}

    - text: Now turn it around. You have a bag of O- red cells. Pick every patient who can take it.
      match: {donor: O-}

    - title: Giving is not getting
      text: >-
        O- cells have no A, B or D, so they suit all eight types. That makes O- the universal
        red-cell donor. But O- patients can take only O-. AB+ is the opposite: those patients
        have all three antigens, so they can take all eight. Hospitals still test.
      picture: {cells: [O-, AB+]}
      more: >-
        Why test, if O- suits all eight types? Red cells can carry hundreds of other antigens,
        and a few patients have antibodies against some of them. So the lab does an antibody
        screen. It may also do a crossmatch, which tries cells from the bag in the patient's
        plasma.
      facts:
        - universal-red-cell-donor
        - universal-red-cell-recipient
        - myth-o-negative
        - many-systems
        - antibody-screen
        - crossmatch

    - generate: donors

    - generate: reason

    - title: One rule, one chart
      text: >-
        This whole chart comes from one rule: no new antigens. In real life, hospitals give a
        patient's own type first, and save O- for those who need it.
      picture: chart
      facts: [safe-pairs, own-type-first]
