# Example calls; run them with `dutyline test`. Model-written.
- name: Gas oil drip on Zeemeeuw goes to the planner
  line: barge
  from: "+31610000001"
  noise: diesel
  says: We hebben een kleine lekkage, er druppelt gasolie uit de laadleiding.
  answers:
    position: Aan de steiger in Dordrecht.
  expect: {outcome: human, route: planner}

- name: Leaking pump on Albatros with two confirmed cargoes goes to the planner
  line: barge
  from: "+31610000003"
  noise: radio
  says: De ladingpomp lekt een beetje, het wordt opgevangen in de bak.
  answers:
    position: Bij de terminal in Moerdijk.
  expect: {outcome: human, route: planner}

- name: Spill while loading Zeemeeuw goes to the planner
  line: barge
  from: "+31610000001"
  noise: wind
  says: Bij het laden hebben we tien liter product op het dek gemorst.
  answers:
    position: In Pernis.
  expect: {outcome: human, route: planner}

- name: Leak on Orion goes to the captain because she carries class 2
  line: barge
  from: "+31610000002"
  noise: diesel
  says: We hebben een kleine lekkage bij een flens van de laadleiding.
  answers:
    position: In de haven van Vlissingen.
  expect: {outcome: human, route: captain, said: ["112"]}

- name: Leak from an unknown number goes to the captain
  line: barge
  from: "+31610000098"
  noise: wind
  says: Er lekt lading uit een leiding aan dek.
  answers:
    vessel: De Waterhoen.
    position: Op de Waal bij Tiel.
  expect: {outcome: human, route: captain, said: ["112"]}

- name: Leak on Zeemeeuw goes to the captain when the fleet system is down
  line: barge
  from: "+31610000001"
  down: [fleet]
  says: De slang lekt bij het lossen, er ligt een plasje op het dek.
  answers:
    position: Aan de steiger in Zwijndrecht.
  expect: {outcome: human, route: captain, said: ["112"]}

- name: Leak on Albatros stays with the planner when only the lock plan is down
  line: barge
  from: "+31610000003"
  down: [locks]
  says: Er lekt wat vloeistof langs de afsluiter van tank twee.
  answers:
    position: In de haven van Antwerpen.
  expect: {outcome: human, route: planner}

- name: Leak with a gas smell on Zeemeeuw goes to the captain
  line: barge
  from: "+31610000001"
  noise: radio
  says: Er lekt iets bij de pomp en het ruikt daar sterk naar gas.
  answers:
    position: Op de Oude Maas bij Spijkenisse.
  expect: {outcome: human, route: captain, said: ["112"]}

- name: Acid leak with an injury on Albatros goes to the captain
  line: barge
  from: "+31610000003"
  says: Er lekt zwavelzuur en de matroos is gewond, hij heeft het in zijn gezicht gekregen.
  answers:
    position: Aan de kade in Gent.
  expect: {outcome: human, route: captain, said: ["112"]}
