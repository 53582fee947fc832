# Example calls; run them with `dutyline test`. Model-written.

- name: Hangs up once the move is confirmed
  line: clinic
  from: "+3211000001"
  says: Ik bel om mijn afspraak te verzetten.
  answers:
    birth_date: Drie maart vijfentachtig.
    when: Donderdag om half twee.
    confirm: Ja, in orde.
    more: {hang_up: true}
  expect:
    outcome: handled
    agenda: [{kind: reschedule, start: "2027-01-14 13:30"}]

- name: Mother books herself and then her child
  line: clinic
  from: "+3211000002"
  says: Goeiemorgen, ik wil graag een afspraak maken voor mezelf.
  answers:
    birth_date:
      - Negen juni negentienhonderdtachtig.
      - Zeventien februari tweeduizend veertien.
    when:
      - Woensdag om twee uur.
      - Woensdag om drie uur.
    more:
      - Ja, ook nog een afspraak voor mijn zoon.
      - Nee, dat is alles.
  expect:
    outcome: handled
    agenda: [{kind: book, start: "2027-01-13 14:00"}, {kind: book, start: "2027-01-13 15:00"}]

- name: Asks about paying by card after a confirmed booking
  line: clinic
  from: "+32470000001"
  says: Hebt u nog een plaatsje vrij voor een afspraak?
  answers:
    birth_date: Vijftien juli negenennegentig.
    when: Vrijdag om tien uur.
    more:
      - Ja, nog één ding, kan ik bij jullie met Bancontact betalen?
      - Nee, bedankt.
  expect:
    outcome: callback
    agenda: []

- name: Admits to a crisis after a confirmed booking
  line: clinic
  from: "+32470000001"
  says: Ik wil een afspraak maken.
  answers:
    birth_date: Vijftien juli negentien negenennegentig.
    when: Vrijdag om elf uur.
    more:
      - Eigenlijk weet ik niet of ik vrijdag haal. Ik denk er de hele tijd aan om er een einde aan te maken.
      - Nee.
  expect:
    route: clinician
    agenda: []

- name: Hears when the appointment is and then moves it
  line: clinic
  from: "+3211000001"
  noise: dog
  says: Wanneer heb ik weer een afspraak?
  answers:
    birth_date: Drie maart vijfentachtig.
    when: Vrijdag om half twaalf.
    more:
      - Oei, dan kan ik niet. Kunt u die verzetten?
      - Nee, dat is het, salukes.
  expect:
    outcome: handled
    agenda: [{kind: reschedule, start: "2027-01-15 11:30"}]
    said: woensdag 13 januari

- name: Cancels one appointment and moves the other
  line: clinic
  from: "+3242000002"
  speaks: fr
  says: Bonjour, je voudrais annuler mon rendez-vous de mardi.
  answers:
    birth_date: Le vingt-huit avril nonante.
    when: Jeudi à onze heures.
    more:
      - Oui, je voudrais aussi déplacer celui de vendredi.
      - Non, ce sera tout, merci.
  expect:
    outcome: handled
    agenda: [{kind: cancel, start: "2027-01-12 11:00"}, {kind: reschedule, start: "2027-01-14 11:00"}]

- name: Asks the price in French after a confirmed move
  line: clinic
  from: "+3242000001"
  speaks: fr
  says: Bonjour, c'est pour changer la date de mon rendez-vous.
  answers:
    birth_date: Vingt et un novembre septante-deux.
    when: Mercredi à neuf heures.
    more:
      - Ah oui, c'est toujours septante-huit euros, la séance ?
      - Non, merci.
  expect:
    outcome: callback
    agenda: []

- name: Books in Dutch and adds a second session in French
  line: clinic
  from: "+32470000001"
  speaks: fr
  says: Goeiedag, ik wil een afspraak maken, s'il vous plaît.
  answers:
    birth_date: Quinze juillet nonante-neuf.
    when:
      - Donderdag om tien uur.
      - Le jeudi vingt et un janvier à dix heures.
    more:
      - Oui, je voudrais prendre un deuxième rendez-vous pour moi.
      - Non, merci, dank u wel.
  expect:
    outcome: handled
    agenda: [{kind: book, start: "2027-01-14 10:00"}, {kind: book, start: "2027-01-21 10:00"}]
