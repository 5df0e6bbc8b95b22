version: 1

red-cell:
  name: Red cell
  also: [red cells, red blood cell, red blood cells]
  meaning: >-
    A blood cell that carries oxygen. The antigens on its outside decide your blood type.
  more: >-
    Scientists also call it an erythrocyte. It lasts about 120 days.
  facts: [red-cell-shape, red-cell-life, antigens]

white-cell:
  name: White cell
  also: [white cells, white blood cell, white blood cells]
  meaning: >-
    A blood cell that fights infection. Some white cells make antibodies.
  facts: [white-cells, antibodies]

platelet:
  name: Platelet
  also: [platelets]
  meaning: >-
    A tiny piece of a cell that helps plug a leak in a blood vessel.
  facts: [platelets, platelet-storage]

plasma:
  name: Plasma
  meaning: >-
    The pale yellow liquid part of blood. It is mostly water, and it carries antibodies.
  more: >-
    It makes up about 55% of blood.
  facts: [plasma-is-water, blood-layers]

serum:
  name: Serum
  meaning: >-
    Plasma without the proteins that seal wounds. It still holds antibodies.
  facts: [serum]

hemoglobin:
  name: Hemoglobin
  also: [haemoglobin]
  meaning: >-
    The protein in red cells that carries oxygen. It contains iron.
  facts: [hemoglobin]

marrow:
  name: Bone marrow
  also: [marrow]
  meaning: >-
    The soft stuff inside bones, where new blood cells are made.
  facts: [marrow]

nucleus:
  name: Nucleus
  meaning: >-
    The part of a cell that holds its genes. A fully grown red cell has none.
  facts: [red-cell-shape]

centrifuge:
  name: Centrifuge
  meaning: >-
    A machine that spins blood so fast that it separates into layers.
  facts: [centrifuge, blood-layers]

anemia:
  name: Anemia
  also: [anaemia]
  meaning: >-
    Having too few red cells, or too little hemoglobin, to carry oxygen well.
  facts: [anemia, rh-disease-effects]

immune-system:
  name: Immune system
  meaning: >-
    The body's defenses, including white cells and antibodies.
  facts: [white-cells, antibodies]
