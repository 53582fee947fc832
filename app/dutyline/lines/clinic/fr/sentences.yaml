# Everything that the agent says in French. The site's clinical lead approves the crisis sentences.
# Numbers are written as they should sound. No sentence may hold a phrase that raises the alarm, because it can echo.
greeting: Vous parlez à l'assistant automatique du cabinet. Pour parler à quelqu'un, appuyez sur le neuf. Que puis-je faire pour vous ?
greeting.recorded: >-
  Vous parlez à l'assistant automatique du cabinet. Cet appel est enregistré, pour pouvoir vérifier les rendez-vous.
  Pour parler à quelqu'un sans enregistrement, appuyez sur le neuf. Que puis-je faire pour vous ?
greeting.again: Dites-moi la raison de votre appel, ou appuyez sur le neuf pour parler à quelqu'un.
more: Puis-je faire autre chose pour vous ? Dites oui ou non.
what_else: Je vous écoute.
connecting: Quelqu'un a décroché. Je vous mets en relation.
goodbye: Avec plaisir. Au revoir.

# Until the caller is identified, nothing may mention an appointment.
birth_date: Quelle est la date de naissance du patient ?
birth_date.again: Dites la date de naissance avec l'année, ou tapez le jour, le mois et l'année en huit chiffres.
birth_date.wrong: Je ne la trouve pas pour ce numéro. Redites la date de naissance, ou tapez-la en huit chiffres.
not_identified: Je ne trouve pas vos coordonnées.

appointments: >-
  {{ "D'après mes dernières données:" if not record.is_fresh }}
  {% for each in listed %}
  {{ "Vous avez demandé" if each.is_requested else "Votre rendez-vous est" if loop.first else "Ensuite" }}
  le {{ each.start | moment }}.
  {% endfor %} Autre chose ?
none: >-
  {{ "D'après mes dernières données:" if not record.is_fresh }} Je ne trouve pas de rendez-vous pour vous. Autre chose ?
no_appointment: Je ne trouve pas de rendez-vous pour vous.
which: De quel rendez-vous s'agit-il ? Le {{ starts | map("moment") | join(", ou bien celui du ") }} ?
which.again: '{% for start in starts %} Pour le {{ start | moment }}, appuyez sur le {{ loop.index }}. {% endfor %}'
cancel: Vous voulez annuler le {{ old | moment }}. C'est bien ça ?
cancel.again: Annuler le {{ old | moment }} ? Dites oui ou non, ou tapez un pour oui, deux pour non.
kept: Le rendez-vous est maintenu. Autre chose ?

when: '{% if old %} Votre rendez-vous est le {{ old | moment }}. {% endif %} Quand voulez-vous venir ?'
when.again: Dites un jour et une heure, ou tapez le jour et le mois en quatre chiffres.
time: À quelle heure ?
time.again: Dites l'heure, ou tapez-la en quatre chiffres.
offer: >-
  {{ "Ce n'est pas libre." if is_taken }} J'ai le {{ starts[0] | moment }}{% for start in starts[1:] %}, ou bien
  {{ "à " ~ start | clock if start.date() == starts[0].date() else "le " ~ start | moment }}{% endfor %}.
  Que préférez-vous ?
offer.again: >-
  {% for start in starts %} Pour le {{ start | moment }}, appuyez sur le {{ loop.index }}. {% endfor %}
  Pour un autre moment, appuyez sur le zéro.
no_slot: Je ne trouve pas de créneau libre.
read_back: >-
  {% if old %} Vous déplacez le {{ old | day }} au
  {% elif beside %} En plus du {{ beside | day }}, vous voulez venir le
  {% else %} Vous voulez venir le {% endif %} {{ start | moment }}.
  C'est bien ça ?
read_back.again: Le {{ start | moment }}. Dites oui ou non, ou tapez un pour oui, deux pour non.
# "Requested", because the agenda is written only after the call.
requested: Votre demande {{ "d'annulation" if is_cancellation }} est transmise. Autre chose ?

# The only facts about money that the agent gives. The practice approves them.
payment: >-
  Les consultations sont exemptées de TVA, mais cela ne veut pas dire qu'elles sont gratuites.
  Le cabinet ne pratique pas le tiers payant.
  Le responsable du cabinet vous rappelle dans les {{ hours }} heures ouvrables.
  {% if has_change %} D'ici là, rien ne change dans l'agenda. Je lui transmets votre souhait. {% endif %} Autre chose ?
payment.withheld: >-
  Les consultations sont exemptées de TVA, mais cela ne veut pas dire qu'elles sont gratuites.
  Le cabinet ne pratique pas le tiers payant.
passed_on: Ce n'est pas encore dans l'agenda. Je le transmets au responsable, qui vous rappelle. Autre chose ?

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

reception.queued: L'accueil est en communication. Restez en ligne.

distress.ringing: J'appelle quelqu'un du cabinet pour vous. Restez en ligne.
distress.waiting: Je suis toujours là. Je continue d'appeler jusqu'à ce que quelqu'un décroche.
distress.unanswered: >-
  Personne n'a encore décroché. En cas de danger immédiat, appelez le 112.
  La ligne d'écoute est ouverte jour et nuit au zéro 800, 32, 123. Je continue d'essayer.

call_back.closed: >-
  Le cabinet est fermé. L'accueil vous rappelle dans les {{ hours }} heures ouvrables.
  En cas de danger immédiat, appelez le 112. Si cela ne peut pas attendre, appuyez maintenant sur le neuf.
call_back.unanswered: >-
  L'accueil ne peut pas répondre, et vous rappelle dans les {{ hours }} heures ouvrables.
  En cas de danger immédiat, appelez le 112. Si cela ne peut pas attendre, appuyez maintenant sur le neuf.

# What staff hear. An offer may end up in a voicemail box, so it says nothing about the caller.
crisis.offer: Appel urgent de la ligne du cabinet. Appuyez sur le un pour le prendre.
crisis.offer_call_back: Appel urgent de la ligne du cabinet. La personne a raccroché. Appuyez sur le un pour la rappeler.
crisis.offer_withheld: >-
  Appel urgent de la ligne du cabinet. La personne a raccroché et son numéro est masqué. Appuyez sur le un pour confirmer.
crisis.acknowledged: C'est confirmé. Il est impossible de rappeler. La conversation se trouve dans le journal.
crisis.no_reply: La personne ne répond pas. Son numéro est le {{ number }}. Appuyez sur le un pour réessayer.
reception.offer: Appel de la ligne du cabinet. Appuyez sur le un pour le prendre.
distress.offer: Appel de la ligne du cabinet, peut-être urgent. Appuyez sur le un pour le prendre.
distress.offer_call_back: Appel peut-être urgent. La personne a raccroché. Appuyez sur le un pour la rappeler.
distress.offer_withheld: Appel peut-être urgent. La personne a raccroché et son numéro est masqué. Appuyez sur le un pour confirmer.
distress.acknowledged: C'est confirmé. Il est impossible de rappeler. La conversation se trouve dans le journal.
distress.no_reply: La personne ne répond pas. Son numéro est le {{ number }}. Appuyez sur le un pour réessayer.
# After accepting, and as a call-back's note. Pressing 1 again skips it.
briefing: >-
  {% macro at(when) %}{{ when.date | day if when.date }} {{ "à " ~ when.time | clock if when.time }}{% endmacro %}
  {% macro change(each) %}
  {{ {"book": "veut un rendez-vous", "reschedule": "veut déplacer", "cancel": "veut annuler", "lookup": "demande la date du rendez-vous"}[each.request] }}.
  {% if each.old and each.old.date %} Il s'agit du {{ at(each.old) | trim }}. {% endif %}
  {% if each.wish and each.wish.date %} Demandé: le {{ at(each.wish) | trim }}. {% endif %}
  {% endmacro %}
  {% if notes.money %} La personne a une question d'argent. {% endif %}
  {% for each in notes.staged or [] %} En attente de validation, patient {{ each.patient }}: {{ change(each) }} {% endfor %}
  {% if notes.request %}
  {% if notes.patient %} Patient {{ notes.patient }}:
  {% elif notes.born %} Personne non reconnue, née selon elle le {{ notes.born | birth_date }}:
  {% else %} La personne {% endif %}
  {{ change(notes) }}
  {% endif %}
