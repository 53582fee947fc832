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

# Each key is what the words stand for in `dates.py` and `clock.py`; `terms.py` lists the symbols.
calendar:
  w0: Monday, Mondays, Mon
  w1: Tuesday, Tuesdays, Tue, Tues
  w2: Wednesday, Wednesdays, Wed
  w3: Thursday, Thursdays, Thu, Thurs
  w4: Friday, Fridays, Fri
  w5: Saturday, Saturdays
  w6: Sunday, Sundays
  m1: January, Jan
  m2: February, Feb
  m3: March, Mar
  m4: April, Apr
  m5: May
  m6: June, Jun
  m7: July, Jul
  m8: August, Aug
  m9: September, Sep, Sept
  m10: October, Oct
  m11: November, Nov
  m12: December, Dec
  r0: today
  r1: tomorrow, tmrw, tmr, next day, following day
  r2: day after tomorrow
  r0 am: this morning
  r0 pm: this afternoon
  r0 eve: tonight, this evening
  now: now
  day: day, days
  week: week, weeks
  month: month, months
  n1 day: a day
  n1 week: a week
  n1 month: a month
  n2 week: a fortnight, fortnight
  n1 hour: an hour
  next: next
  following: following
  in n2 week: week after next
  this: this
  coming: coming, this coming, upcoming
  gone: previous, yesterday, ago, since, every, born
  last: last
  in: in
  from: from, after
  later: later, hence
  earlier: earlier
  any: as soon as possible, any time, anytime, whenever, first available, doesn't matter
  at: at, around, about
  hour: o'clock, oclock, hour, hours
  minute: minute, minutes
  half: half
  quarter: quarter, a quarter
  past: past
  to: to
  before: before
  n0: oh
  n12 hour: noon, midday
  am: morning, am, a m
  pm: afternoon, pm, p m
  eve: evening
  night: night
  o25 m12: Christmas, Christmas Day, Xmas
  o26 m12: Boxing Day
  o24 m12: Christmas Eve
  o31 m12: New Year's Eve
  o1 m1: New Year's Day
  o14 m2: Valentine's Day
  o31 m10: Halloween
  e0: Easter, Easter Sunday
  e1: Easter Monday
  e-2: Good Friday
  e-46: Ash Wednesday
  e39: Ascension Day
  e49: Pentecost, Whit Sunday
  e50: Whit Monday
  not: not, cannot, can't, won't, doesn't, isn't, don't, no good
  fix: no, sorry, mean, rather, actually, make that, or rather
  old: except,
    instead of, rather than
  move: move, reschedule, cancel, change, postpone
  or: or, between, until
  but: but, because, so
  count: times, time, euros, pounds, years, floor, people, children
  glue: the, of, on, in the, uh, um, er, then, please
  suffix: st, nd, rd, th
  _: good morning, good afternoon, good evening, I am, I may, may I

answer:
  "yes": yes, yeah, yep, yup, correct, right, exactly, okay, ok, fine, good, sure, perfect, great, absolutely, indeed,
    that works, no problem, go ahead
  "no": no, nope, nah, not, isn't, doesn't, don't, can't, wrong, incorrect, nothing, that's all, that's it, that is all
  bye: thanks, thank you, bye, goodbye, cheers
  born: born, birth
  doubt: later, earlier, another, rather,
    maybe, perhaps, don't know, not sure, think, wait, but, or, except
  again: repeat, say that again, say again, come again, didn't catch, didn't hear, didn't understand, what did you say
  again_alone: what, sorry, pardon, huh, excuse me, again, one more time
  small_talk: hello, hi, hey, good morning, good afternoon, good evening, thanks, thank you, please, that's, that, is, it's,
    very, all, well, mhm, uh-huh, oh, ah
  unfinished: and, but, because, or, the, a, my, of, at, to, on, for, with, I, so, half, quarter, past, next, hold on,
    one moment, let me see, double

saying:
  day: "{weekday} {day} {month}"
  birth_date: "{day} {month} {year}"
  first: "1"
  hour: "{twelve} {half}M"
  minutes: "{twelve}:{minute:02} {half}M"
