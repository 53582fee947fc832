# Everything that the agent says in French. The site's clinical lead approves the crisis sentences.
# Numbers are written as they should sound. No sentence may hold a phrase that raises the alarm, because it can echo.
greeting: Vous parlez à l'assistant automatique du cabinet. Pour parler à quelqu'un, appuyez sur le neuf. Que puis-je faire pour vous ?
again: Dites-moi la raison de votre appel, ou appuyez sur le neuf pour parler à quelqu'un.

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
