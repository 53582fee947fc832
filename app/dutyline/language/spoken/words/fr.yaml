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
