# English. The proper spelling comes first. Case, accents and hyphens do not matter.
habits: [one_hundred, month_first]

cardinal:
  0: zero, nought, naught, nil
  1: one
  2: two
  3: three
  4: four, fower
  5: five, fife
  6: six
  7: seven
  8: eight
  9: nine, niner
  10: ten
  11: eleven
  12: twelve
  13: thirteen
  14: fourteen
  15: fifteen
  16: sixteen
  17: seventeen
  18: eighteen
  19: nineteen
  20: twenty
  30: thirty
  40: forty, fourty
  50: fifty
  60: sixty
  70: seventy
  80: eighty
  90: ninety
  100: hundred
  1000: thousand
  1000000: million
  1000000000: billion

ordinal:
  1: first
  2: second
  3: third
  4: fourth
  5: fifth
  6: sixth
  7: seventh
  8: eighth
  9: ninth
  10: tenth
  11: eleventh
  12: twelfth
  13: thirteenth
  14: fourteenth
  15: fifteenth
  16: sixteenth
  17: seventeenth
  18: eighteenth
  19: nineteenth
  20: twentieth
  30: thirtieth

repeat:
  2: double
  3: triple, treble

dictation:
  link: and
  zero: oh, o
  times: times
  hesitation: uh, um, er, erm, uhm, eh, hm, hmm
  separator: dash, hyphen, dot, point, space, slash, stroke, then
  correction: no, sorry, mean, correction, again, not
  as_in: as in, for, like, like in, as
  common: be, see, are, you, why

letter:
  A: ay
  B: bee, be
  C: cee, see, sea
  D: dee
  E: ee
  F: ef, eff
  G: gee
  H: aitch, haitch
  I: eye
  J: jay
  K: kay
  L: el, ell
  M: em
  N: en
  O: oh
  P: pee, pea
  Q: cue, queue
  R: ar, are
  S: ess
  T: tee, tea
  U: you
  V: vee
  W: double you, double u
  X: ex
  Y: why, wye
  Z: zed, zee
