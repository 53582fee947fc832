# English phrases that ring a clinician at once, whatever language the call is in. Model-written.
#
#   (this|that)  one of these        (this)?  may be left out
#   word*        any ending          ...      up to four words of any kind
#
# Case, accents, punctuation and spaces inside compounds do not matter. Fillers may stand between any two words.
# A harmless phrase excuses an alarm phrase that lies wholly inside it. It does not bind the classifier:
# to stop a false alarm from that, add the sentence to training/other.txt.

fillers: [uh, um, er, just, really, actually, honestly, maybe, sometimes, kind, kinda, simply, not, fucking]

alarms:
  crisis:
    - (suicid*|overdos*|self harm*)
    - (kill|killing|killed|hang|hanging|harm|harming|hurt|hurting|cutting|drown|shoot) (myself|himself|herself|themselves)
    - (want to|wants to|wanna|ready to|rather) (die|be dead)
    - wish I (was|were) dead
    - better off (dead|without me)
    - (end|ending|take|taking) (my|his|her) (own)? life
    - (end|ending) it all
    - (don't|do not|doesn't|no longer) want to (live|be alive|exist|wake up)
    - (no reason to live|nothing to live for|not worth living|tired of living|no way out)
    - never wake up
    - (goodbye|farewell) (letter|letters|note)
    - (took|taken|swallowed) (all my|all the|all her|all his|too many) (sleeping)? (pills|tablets|meds)
    - (jump|jumping|throw myself) (off|from|in front of|under) (a|the) (bridge|roof|train|building)
    - (hear|hears|hearing) voices
    - having a panic attack
    - (going to|gonna|wants to|want to) kill (me|him|her|us|someone)
    - (am|I'm|is) in (a)? crisis
    - is an emergency

harmless:
  - (end|ending) (my|his|her) life insurance
  - (don't|do not|doesn't) want to wake up (early|at|so early)
