version: 1
typing:
  title: The typing lab
  summary: Find a blood type with three drops.
  path: core
  number: 5
  minutes: 3
  steps:
    - title: Clumps are clues
      text: >-
        Finding a blood type is called typing. Antigens are too small to see, so labs use
        antibodies. Add anti-A to a drop of blood. If the red cells have A, it sticks them
        together in clumps. If not, the drop stays smooth.
      picture: clumping
      more: >-
        Scientists call clumping agglutination. An antibody has more than one arm, so it can
        hold two cells at once and link them up. This is not how a cut seals. That is the work
        of platelets and of other proteins in plasma.
      facts: [agglutination, forward-typing]

    - ask: anti-a-clumps

    - title: Three drops, three answers
      text: >-
        A typing test asks three questions. Is there A? Is there B? Is there D? Clumps mean
        yes. Here, anti-A says no, anti-B says yes, and anti-D says yes. The cells have B and
        D, so the type is B+.
      picture: {test: B+}
      facts: [forward-typing]

    - title: Your turn in the lab
      text: A sample has just come in. Add each drop, look for clumps, and name the type.
      lab: {sample: A-}

    - title: A tricky one
      text: Test this sample. Remember that smooth is an answer too.
      lab: {sample: O+}

    - generate: typing

    - title: Clumps name the type
      text: >-
        A drop that makes clumps has found its antigen. If all three drops make clumps, the type
        is AB+. If none do, as here, it is O-. Now that you can find a patient's type, you can
        choose their blood.
      picture: {test: O-}
      more: >-
        Labs check their answer with reverse typing, which looks for antibodies instead. They
        mix the person's plasma with known A cells and B cells. Group A plasma holds anti-B, so
        it clumps only the B cells. The two tests must agree. You can try reverse typing in the
        plasma lesson.
      facts: [forward-typing, reverse-typing, typing-must-agree]
