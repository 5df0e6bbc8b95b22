version: 1
abo:
  title: Antigens, antibodies and ABO
  summary: What the letters A, B, AB and O mean.
  path: core
  number: 3
  minutes: 3
  steps:
    - title: Antigens are name tags
      text: >-
        Red cells wear tiny markers, like name tags. They are called antigens. The letters in
        your blood type are your group. They say which tags your cells wear: A, B, both or neither.
        Group O has no A or B antigens. Think of the O as a zero.
      picture: {cells: [A, B, AB, O]}
      more: >-
        A and B are sugars. Each is added on top of a base called H, and group O cells keep the
        plain H. There is no "O antigen". Red cells carry many other antigens too, but A and B
        alone decide the ABO group.
      facts: [antigens, abo-antigens, abo-sugars]

    - title: Build a red cell
      text: Switch antigens on to make a group AB cell.
      build: {make: AB, start: O, plasma: false}
      why: Both name tags are on, so this is group AB.

    - title: Antibodies are guards
      text: >-
        Plasma carries guards called antibodies. Each kind grabs one antigen: anti-A grabs A,
        and anti-B grabs B. You have guards against the A or B that your own cells lack. So
        group A has anti-B, and group B has anti-A.
      picture: {blood: [A, B]}
      more: >-
        Antibodies are Y-shaped proteins made by white cells. Nobody needs a transfusion to get
        anti-A or anti-B. Food and microbes carry look-alikes of A and B, so a baby's immune
        system learns to attack whichever ones are not its own.
      facts: [antibodies, abo-antibodies, abo-antibodies-early]

    - title: Watch the plasma
      text: Now make a group O cell. Each time you switch an antigen off, see what turns up in the plasma.
      build: {make: O, start: AB}
      why: Group O lacks both A and B, so its plasma has both anti-A and anti-B.

    - ask: where-antigens-are

    - ask: why-no-anti-a

    - generate: antibodies

    - title: The whole pattern
      text: >-
        These are the four ABO groups. Antigens sit on the red cells. Antibodies float in the
        plasma. You don't need to learn this table by heart. Just ask: which of A and B is
        missing? The plasma has an antibody against it.
      picture: abo-table
      more: Some worksheets call the antigens agglutinogens, and the antibodies agglutinins.
      facts: [abo-antigens, abo-antibodies, textbook-names]
