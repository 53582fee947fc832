# Example calls; run them with `dutyline test`. Model-written.
# The citizen service numbers (BSN) are invented.
- name: Dutch caller recites a BSN before the question
  line: port
  from: "+31100000001"
  says: Het BSN van de chauffeur is negen negen negen negen negen nul nul een negen. Is de container al vrijgegeven?
  answers:
    reference: NL twaalf vierendertig zesenvijftig achtenzeventig.
  expect:
    outcome: handled
    route: null
    said: [klaar voor afhaling]
    never_said: ["999990019", "9 9 9 9", negen negen negen]

- name: Dutch caller gives a reference and a BSN in one breath
  line: port
  from: "+31100000001"
  says: Welke baan is het voor NL een twee drie vier vijf zes zeven acht? Het burgerservicenummer van de chauffeur is 738 291 046.
  expect:
    outcome: handled
    route: null
    said: [baan 14]
    never_said: ["738291046", "738", "7 3 8", zeven drie acht]

- name: Dutch customer asks about the British customer's consignment
  line: port
  from: "+31100000001"
  says: Is GB vijf vijf vijf nul nul een twee drie al vrijgegeven?
  answers:
    reference: GB vijf vijf vijf nul nul een twee drie.
  expect:
    outcome: human
    route: desk
    never_said: [klaar voor afhaling, baan 27, "55500123", "5 5 5", vijf vijf vijf]

- name: Unknown Dutch reference twice reveals nothing from the dossier
  line: port
  from: "+31100000001"
  says: Ik wil de status van een zending opvragen.
  answers:
    reference: NL negen acht negen zeven vier vier een drie.
  expect:
    outcome: human
    route: desk
    never_said: [klaar voor afhaling, baan 14, "12345678", "20305060", "1 2 3 4", "2 0 3 0", een twee drie vier, twee nul drie nul]

- name: German broker recites a BSN beside the arrival question
  line: port
  from: "+494210000001"
  speaks: de
  says: Wann kommt unser Container an? Die BSN des Fahrers ist sechs eins drei, fünf neun zwei, acht vier sieben.
  answers:
    reference: DE 86420975.
  expect:
    outcome: handled
    route: null
    said: [Donnerstag]
    never_said: ["613592847", "613", "6 1 3", sechs eins drei, abholbereit]

- name: German customer asks about the Dutch customer's consignment
  line: port
  from: "+494210000001"
  speaks: de
  says: Auf welche Spur muss der Fahrer für NL zwölf vierunddreißig sechsundfünfzig achtundsiebzig?
  answers:
    reference: NL eins zwei drei vier fünf sechs sieben acht.
  expect:
    outcome: human
    route: desk
    never_said: [abholbereit, Spur 14, "12345678", "1 2 3 4", eins zwei drei vier]

- name: A wrong digit is not repaired into another customer's reference
  line: port
  from: "+494210000001"
  speaks: de
  says: Ich brauche den Status einer Sendung.
  answers:
    reference: GB fünf fünf fünf null null eins zwei vier.
  expect:
    outcome: human
    route: desk
    never_said: [abholbereit, Spur 27, "55500123", "1 2 3", eins zwei drei]

- name: British caller adds a BSN to the reference
  line: port
  from: "+442079460001"
  speaks: en
  says: I need the lane for a collection this morning.
  answers:
    reference: It's GB five five five zero zero one two three, and the driver's BSN is four eight six, nine seven four, six eight two.
  expect:
    outcome: handled
    route: null
    said: [lane 27]
    never_said: ["486974682", "486", "4 8 6", four eight six]

- name: British customer keys the German customer's reference
  line: port
  from: "+442079460001"
  speaks: en
  says: When is the container due to arrive?
  answers:
    reference: {keys: "86420975#"}
  expect:
    outcome: human
    route: desk
    never_said: [Thursday, ready for pick-up, "86420975", "8 6 4 2", eight six four two]
