version: 1

gene:
  name: Gene
  also: [genes]
  meaning: >-
    An instruction that is passed from parent to child. One gene decides your ABO group, and
    another your Rh sign.
  facts: [abo-alleles, rh-gene]

allele:
  name: Allele
  also: [alleles]
  meaning: >-
    One version of a gene. The ABO gene has three main alleles: A, B and O.
  more: >-
    Worksheets may write them as IA, IB and i.
  facts: [abo-alleles]

chromosome:
  name: Chromosome
  also: [chromosomes]
  meaning: >-
    A long thread of DNA that holds many genes.
  facts: [abo-alleles, rh-gene]

genotype:
  name: Genotype
  also: [genotypes]
  meaning: >-
    The pair of alleles that a person has, such as AO or Dd.
  facts: [abo-dominance]

phenotype:
  name: Phenotype
  also: [phenotypes]
  meaning: >-
    What a pair of alleles shows. The genotype AO has the phenotype group A.
  facts: [abo-dominance]

dominant:
  name: Dominant
  meaning: >-
    An allele that shows even if you have only one copy. It does not mean common.
  facts: [abo-dominance, rh-inheritance]

recessive:
  name: Recessive
  meaning: >-
    An allele that shows only if you have two copies, like O or d.
  facts: [abo-dominance, rh-inheritance]

codominant:
  name: Codominant
  also: [codominance]
  meaning: >-
    Two alleles that both show when they are together. A and B make group AB.
  facts: [abo-dominance]

homozygous:
  name: Homozygous
  meaning: >-
    Having two copies of the same allele, as in AA, OO or dd.
  facts: [abo-dominance]

heterozygous:
  name: Heterozygous
  meaning: >-
    Having two different alleles of a gene, as in AO, AB or Dd.
  facts: [abo-dominance]

punnett-square:
  name: Punnett square
  also: [Punnett squares]
  meaning: >-
    A grid of every way in which two parents' alleles can pair up. Each box is equally likely.
  facts: [abo-alleles, rh-inheritance]

enzyme:
  name: Enzyme
  also: [enzymes]
  meaning: >-
    A protein that does a chemical job, such as adding the A or B sugar to a red cell.
  facts: [abo-enzymes]
