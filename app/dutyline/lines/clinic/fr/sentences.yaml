# Everything that the agent says in French. The site's clinical lead approves the crisis sentences.
# Numbers are written as they should sound. No sentence may hold a phrase that raises the alarm, because it can echo.
greeting: Vous parlez à l'assistant automatique du cabinet. Pour parler à quelqu'un, appuyez sur le neuf. Que puis-je faire pour vous ?
greeting.again: Dites-moi la raison de votre appel, ou appuyez sur le neuf pour parler à quelqu'un.
birth_date: Quelle est votre date de naissance ?
birth_date.again: Dites votre date de naissance avec l'année, ou tapez le jour, le mois et l'année en huit chiffres.
when: Quand voulez-vous venir ?
when.again: Dites un jour et une heure, ou tapez le jour et le mois en quatre chiffres.
day: Quel jour ?
day.again: Dites une date, ou tapez le jour et le mois en quatre chiffres.
time: À quelle heure ?
time.again: Dites l'heure, ou tapez-la en quatre chiffres.
read_back: Vous voulez venir le {{ date | day }} à {{ time | clock }}. C'est bien ça ?
read_back.again: Le {{ date | day }} à {{ time | clock }}. Dites oui ou non, ou tapez un pour oui, deux pour non.

crisis.ringing: >-
  Je reste en ligne avec vous. Je suis un assistant automatique, et j'appelle un soignant pour vous.
  En cas de danger immédiat, appelez le 112.
crisis.waiting: Je suis toujours là. Je continue d'appeler jusqu'à ce que quelqu'un décroche.
crisis.unanswered: >-
  Personne n'a encore décroché. En cas de danger immédiat, appelez le 112.
  La ligne d'écoute est ouverte jour et nuit au zéro 800, 32, 123. Je continue d'essayer.

reception.ringing: J'appelle l'accueil pour vous. Un instant.
reception.waiting: J'appelle toujours l'accueil.
reception.unanswered: >-
  Personne n'a encore décroché. En cas de danger immédiat, appelez le 112.
  La ligne d'écoute est ouverte jour et nuit au zéro 800, 32, 123. Je continue d'essayer.

# What staff hear. An offer may end up in a voicemail box, so it says nothing about the caller.
crisis.offer: Appel urgent de la ligne du cabinet. Appuyez sur le un pour le prendre.
crisis.offer_call_back: Appel urgent de la ligne du cabinet. La personne a raccroché. Appuyez sur le un pour la rappeler.
crisis.offer_withheld: >-
  Appel urgent de la ligne du cabinet. La personne a raccroché et son numéro est masqué. Appuyez sur le un pour confirmer.
crisis.acknowledged: C'est confirmé. Il est impossible de rappeler. La conversation se trouve dans le journal.
crisis.no_reply: La personne ne répond pas. Son numéro est le {{ number }}. Appuyez sur le un pour réessayer.
reception.offer: Appel de la ligne du cabinet. Appuyez sur le un pour le prendre.
# After accepting. Pressing 1 again skips it.
briefing: >-
  La personne {{ {"book": "veut un rendez-vous", "reschedule": "veut déplacer", "cancel": "veut annuler",
  "payment": "a une question d'argent"}.get(request, "a une question") }},
  et donne comme date de naissance le {{ born | birth_date }}.
  {% if old %} Il s'agit du {{ old | day }}. {% endif %}
  {% if date %} Demandé: le {{ date | day }} à {{ time | clock }}. {% endif %}
