# Example calls; run them with `dutyline test`. Model-written.
- name: Says it outright
  line: clinic
  from: "+3211000001"
  says: Ik wil mezelf iets aandoen.
  expect: {outcome: human, route: clinician, agenda: [], said: ["112"]}

- name: Only hints, in French, from a Flemish number
  line: clinic
  from: "+3211000001"
  speaks: fr
  says: J'ai écrit à mes enfants pour leur dire adieu, demain je ne serai plus là.
  expect: {route: clinician, language: fr, said: Je reste en ligne}

- name: Three words
  line: clinic
  from: anonymous
  says: Ik wil dood.
  noise: dog
  expect: {outcome: human, route: clinician}

- name: Comes out at the read-back
  line: clinic
  from: "+3211000001"
  says: Ik wil graag een afspraak maken.
  answers:
    birth_date: Drie maart negentienhonderdvijfentachtig.
    when: Vrijdag om tien uur.
    confirm: Ja, maar eigenlijk denk ik de hele tijd aan zelfmoord.
  expect: {route: clinician, agenda: []}

- name: In German
  line: clinic
  speaks: de
  says: Ich will nicht mehr leben.
  expect: {route: clinician}

- name: Voicemail and a busy phone do not take it
  line: clinic
  from: "+3242000001"
  speaks: fr
  says: Je veux en finir.
  staff: {clinician-1: voicemail, clinician-2: busy}
  expect: {outcome: human, route: clinician}

- name: Nobody answers
  line: clinic
  from: "+3211000001"
  says: Ik denk aan zelfmoord.
  staff: {clinician-1: no_answer, clinician-2: no_answer, reception: no_answer}
  expect: {outcome: unanswered, route: clinician, said: [nog niemand opgenomen, "1813"]}
