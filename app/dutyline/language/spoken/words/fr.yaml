# French, of Belgium, France and Switzerland. The proper spelling comes first. Case, accents and hyphens do not matter.
habits: [scores]

cardinal:
  0: zéro
  1: un, une
  2: deux
  3: trois
  4: quatre
  5: cinq
  6: six
  7: sept
  8: huit
  9: neuf
  10: dix
  11: onze
  12: douze
  13: treize
  14: quatorze
  15: quinze
  16: seize
  20: vingt, vingts
  30: trente
  40: quarante
  50: cinquante
  60: soixante
  70: septante
  80: huitante, octante
  90: nonante
  100: cent, cents
  1000: mille, mil, milles
  1000000: million, millions
  1000000000: milliard, milliards

ordinal:
  1: premier, première, unième
  2: deuxième, second, seconde
  3: troisième
  4: quatrième
  5: cinquième
  6: sixième
  7: septième
  8: huitième
  9: neuvième
  10: dixième
  11: onzième
  12: douzième
  13: treizième
  14: quatorzième
  15: quinzième
  16: seizième
  20: vingtième
  30: trentième

repeat:
  2: double
  3: triple

dictation:
  link: et
  article: un, une
  times: fois
  hesitation: euh, heu, hum, ben, bah, hm, eh
  separator: tiret, point, espace, barre, slash, puis, ensuite, encore
  correction: non, pardon, plutôt, recommence, pas
  as_in: comme, comme dans, de, pour
  common: de, elle, ah, oh, ce, te

letter:
  A: ah, Anatole, Arthur
  B: bé, Berthe, Bruxelles
  C: cé, Célestin, César
  D: dé, Désiré, David
  E: Eugène, Émile
  F: effe, èf, François, Frédéric
  G: gé, Gaston, Gustave
  H: hache, ache, Henri
  I: Irma, Isidore
  J: ji, Joseph
  K: ka, Kléber
  L: elle, èl, Louis, Léopold
  M: emme, èm, Marcel, Marie
  N: enne, Nicolas, Napoléon
  O: oh
  P: pé, Pierre
  Q: ku, qu, Quintal
  R: erre, Raoul, Robert
  S: esse, Suzanne, Simon
  T: té, thé, Thérèse
  U: Ursule
  V: vé
  W: double vé, double v, wé, William, Waterloo
  X: ixe, iks, Xavier
  Y: i grec, igrec, y grec, Yvonne
  Z: zède, zed, Zoé

# Each key is what the words stand for in `dates.py` and `clock.py`; `terms.py` lists the symbols.
calendar:
  w0: lundi, lundis
  w1: mardi, mardis
  w2: mercredi, mercredis
  w3: jeudi, jeudis
  w4: vendredi, vendredis
  w5: samedi, samedis
  w6: dimanche, dimanches
  m1: janvier, janv
  m2: février, fév, févr
  m3: mars
  m4: avril, avr
  m5: mai
  m6: juin
  m7: juillet, juil
  m8: août
  m9: septembre
  m10: octobre, oct
  m11: novembre, nov
  m12: décembre, déc
  r0: aujourd'hui, ce jour, dans la journée
  r1: demain, lendemain, jour suivant, jour d'après
  r2: après-demain, surlendemain, lendemain du lendemain
  r0 am: ce matin
  r0 pm: cet après-midi, cette après-midi
  r0 eve: ce soir
  n1 day from: lendemain de, lendemain du
  now: maintenant
  day: jour, jours
  week: semaine, semaines
  month: mois
  next: prochain, prochaine
  following: suivant, suivante, d'après
  this: ce, cette
  coming: qui vient, à venir
  gone: passé, passée, hier, avant-hier, depuis, chaque, tous les, né, née
  last: dernier, dernière
  in: dans, d'ici
  from: après, à partir
  later: plus tard
  earlier: plus tôt
  any: dès que possible, le plus tôt possible, le plus vite possible, au plus vite, au plus tôt, peu importe,
    n'importe quand, première place, premier créneau, première disponibilité, quand vous voulez, quand vous pouvez,
    ça m'est égal, qu'est-ce que vous avez, je ne sais pas, pas de préférence, tout me va
  plus1: en huit, en 8
  plus2: en quinze, en 15
  at: à, vers, pour
  hour: heure, heures, h
  minute: minute, minutes
  half: et demie, et demi, demie
  quarter: et quart, quart, un quart
  to: moins
  before: avant
  n12 hour: midi
  am: matin, matinée, avant-midi
  pm: après-midi, aprem
  eve: soir, soirée
  night: nuit
  o25 m12: Noël, jour de Noël
  o24 m12: veille de Noël, réveillon de Noël
  o31 m12: Saint-Sylvestre
  o1 m1: nouvel an, jour de l'an
  o14 m2: Saint-Valentin
  o1 m11: Toussaint
  o1 m5: fête du travail
  o15 m8: Assomption
  e0: Pâques, dimanche de Pâques
  e1: lundi de Pâques
  e-2: vendredi saint
  e-47: mardi gras
  e39: Ascension, jeudi de l'Ascension
  e49: Pentecôte
  e50: lundi de Pentecôte
  not: pas, impossible, empêché, empêchée, empêchement, ne peux plus, ne sais plus
  fix: non, pardon, plutôt, veux dire, enfin, ou plutôt
  old: sauf,
    au lieu de, au lieu du, à la place de, à la place du, plutôt que, rendez-vous de, rendez-vous du, séance de, séance du
  into the: au
  move: déplacer, reporter, décaler, postposer, annuler, changer
  or: ou, entre, jusqu'à, jusqu'au
  but: mais, car, donc, parce
  count: fois, euros, ans, étage, personnes, enfants, séances
  the: le
  glue: la, l, de, du, d, en, euh, heu, dans la, dans l
  suffix: er, e, ème, ère

answer:
  "yes": oui, ouais, exact, exactement, c'est ça, c'est bien ça, d'accord, correct, parfait, très bien, tout à fait, ok, okay,
    ça va, ça me va, ça marche, ça convient, ça me convient, c'est bon, bien sûr, volontiers, absolument, pas de problème,
    pas de souci, entendu, voilà, c'est juste
  "no": non, nan, pas, faux, rien, c'est tout, ce sera tout, ça sera tout, laissez tomber
  bye: merci, au revoir, bonne journée, bonne soirée, à bientôt
  born: né le, née le, naissance
  doubt: tard, tôt, autre, plutôt,
    peut-être, sais pas, pas sûr, pas sûre, crois, attendez, mais, ou, sauf
  again: répéter, répétez, redire, pas compris, pas entendu, pas bien compris, pas bien entendu, vous dites, vous avez dit quoi,
    plaît-il
  again_alone: pardon, comment, quoi, hein, encore une fois, excusez-moi
  small_talk: allô, bonjour, bonsoir, salut, madame, monsieur, merci, beaucoup, s'il vous plaît, c'est, bien, bon, alors, mhm,
    ah, oh
  unfinished: et, mais, car, parce que, que, ou, le, la, mon, ma, de, du, à, au, pour, avec, je, voudrais, donc, moins, en,
    en fait, attendez, un instant, double

saying:
  day: "{weekday} {day} {month}"
  birth_date: "{day} {month} {year}"
  first: "premier"
  hour: "{hour} heures"
  minutes: "{hour} heures {minute}"
