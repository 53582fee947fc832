# Everything that the agent says in German.
greeting: Automatischer Assistent. Wie kann ich helfen?
greeting.again: Fragen Sie nach Status, Spur oder Ankunft, oder drücken Sie die Neun für einen Mitarbeiter.
more: Noch etwas? Sagen Sie ja oder nein.
what_else: Bitte sehr.
connecting: Es hat jemand abgenommen. Ich verbinde Sie gleich.
goodbye: Auf Wiederhören.

reference: Wie lautet die CMR-Nummer oder Containernummer?
reference.again: &keys Nennen Sie die ganze Nummer, oder tippen Sie die Ziffern und dann die Raute.
go_on: Ja, und weiter?
go_on.again: *keys
# These two are the same for a reference that does not exist and for someone else's.
reference.unknown: Die finde ich nicht in Ihrer Akte. Nennen Sie die Nummer noch einmal, oder tippen Sie die Ziffern und die Raute.
reference.unknown.again: *keys
not_found: Ich finde diese Nummer nicht in Ihrer Akte.
read_back: >-
  {{ "Nicht jede Nummer steht in Ihrer Akte. Ich finde:" if is_incomplete }} {{ references | map("spelled") | join(", und ") }}. Richtig?
read_back.again: '{{ references | map("spelled") | join(", und ") }}. Sagen Sie ja oder nein, oder drücken Sie eins für ja, zwei für nein.'
no_feed: Dazu habe ich gerade keine aktuellen Daten.

# Only `is_ready` may lead to the words for "ready": it needs customs, the carrier and the terminal together.
answer: >-
  {% for reference, status in answers %}
  {% if is_named %} {{ reference | spelled }}: {% endif %}
  {% if status.gated_out %} Der Container wurde schon abgeholt.
  {% else %}
  {% if status.is_ready %} {{ "Die Sendung ist abholbereit." if "status" in topics }}
  {% elif "status" in topics or "lane" in topics %} Sie können noch nicht abholen.
  {% if status.customs != "cleared" %} {{ "Der Zoll hält die Sendung zurück." if status.customs == "held" else "Die Abfertigung durch den Zoll fehlt noch." }} {% endif %}
  {% if status.commercial != "released" %}
  {{ "Die Reederei hält die Sendung zurück." if status.commercial == "held" else "Die Freistellung der Reederei fehlt noch." }}
  {% endif %}
  {% if status.terminal != "released" %}
  {{ "Das Terminal hält die Sendung zurück." if status.terminal == "held" else "Die Freigabe durch das Terminal fehlt noch." }}
  {% endif %}
  {% endif %}
  {% if "lane" in topics %}
  {{ "Spur " ~ status.lane ~ "." if status.lane else "Es ist noch keine Spur zugeteilt." }} {{ "Tor " ~ status.gate ~ "." if status.gate }}
  {% if status.slot %}
  Das Zeitfenster ist {{ "heute" if status.slot[0].date() == today else status.slot[0] | day }}
  von {{ status.slot[0] | clock }} bis {{ status.slot[1] | clock }}.
  {% endif %}
  {% endif %}
  {% if "eta" in topics %}
  {% if status.discharged %} Der Container ist schon gelöscht.
  {% elif status.eta %} Das Schiff wird erwartet am {{ status.eta | moment }}.
  {% else %} Zurzeit ist keine Ankunftszeit bekannt. {% endif %}
  {% endif %}
  {% endif %}
  {% endfor %} Noch etwas?

desk.ringing: Ich rufe jetzt einen Mitarbeiter für Sie an.
desk.waiting: Ich versuche es weiter, bis jemand abnimmt.
desk.queued: Unsere Mitarbeiter sind im Gespräch. Bitte bleiben Sie dran.
desk.unanswered: Es hat noch niemand abgenommen. Ich versuche es weiter.

# What staff hear. An offer may end up in a voicemail box, so it says nothing about the caller.
desk.offer: Anruf der Hafenlinie. Drücken Sie die Eins, um anzunehmen.
# After accepting, and as a call-back's note. It holds none of the caller's own words. Pressing 1 again skips it.
briefing: >-
  {{ "Kunde " ~ notes.customer if notes.customer else "Unbekannter Anrufer" }}.
  {{ {"status": "Fragt nach dem Status.", "lane": "Fragt nach der Spur.", "eta": "Fragt nach der Ankunft.",
  "dangerous_goods": "Zu Gefahrgut.", "transit": "Zu einem T1.", "invoice": "Zu einer Rechnung."}.get(notes.subject, "") }}
  {% for reference in notes.references or [] %} {{ reference | spelled }}. {% endfor %}
  {{ {"not_found": "Die Nummer steht nicht in der Akte.", "no_feed": "Es gibt keine aktuellen Daten.", "several": "Die Container stehen verschieden."}.get(notes.trouble, "") }}
