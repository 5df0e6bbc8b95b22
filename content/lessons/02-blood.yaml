version: 1
blood:
  title: What blood is made of
  summary: One liquid, with three kinds of passenger.
  path: core
  number: 2
  minutes: 2
  steps:
    - title: Give it a spin
      text: >-
        Blood looks like a plain red liquid. But spin a tube of it very fast, and it splits
        into layers. More than half is plasma, which is pale yellow and mostly water. Nearly
        all the rest is red cells. They give blood its color.
      picture: tube
      more: >-
        The spinning machine is a centrifuge. Plasma makes up about 55% of blood and red cells
        about 45%. White cells and platelets, together under 1%, form a thin pale layer between
        them, called the buffy coat. An adult has about 5 liters of blood.
      facts: [blood-layers, plasma-is-water, blood-volume]

    - ask: top-layer

    - title: Four parts, four jobs
      text: >-
        Think of plasma as a river that carries everything along. Red cells are its cargo boats,
        loaded with oxygen. White cells are the patrol, on the hunt for germs. Platelets are the
        repair crew: they help plug leaks.
      picture: parts
      more: >-
        A red cell is packed with hemoglobin, a protein that contains iron and holds oxygen. It
        has no nucleus, and lasts about 120 days. Your bone marrow makes about 2 million new
        ones each second. Platelets are not whole cells, but pieces of much bigger ones.
      facts: [blood-parts, hemoglobin, red-cell-shape, red-cell-life, marrow, white-cells, platelets]

    - ask: running-muscles

    - ask: scraped-knee

    - title: Look closer
      text: >-
        Everyone's red cells do the same job. But zoom in on the outside, and they are not all
        alike. These cells come from four people. Can you spot what is different? That
        difference is what a blood type is.
      picture: {cells: [A, B, AB, O], labels: false}
      facts: [antigens]
