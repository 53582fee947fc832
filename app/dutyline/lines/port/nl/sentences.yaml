# Everything that the agent says in Dutch.
greeting: Automatische assistent. Waarmee kan ik helpen?
greeting.again: Vraag naar status, baan of aankomst, of druk negen voor een medewerker.
more: Nog iets anders? Zeg ja of nee.
what_else: Zegt u het maar.
connecting: Er heeft iemand opgenomen. Ik verbind u zo door.
goodbye: Tot ziens.

reference: Wat is het CMR-nummer of containernummer?
reference.again: &keys Zeg het hele nummer, of toets de cijfers en dan hekje.
go_on: Ja, en verder?
go_on.again: *keys
# These two are the same for a reference that does not exist and for someone else's.
reference.unknown: Dat vind ik niet in uw dossier. Zeg het nummer nog eens, of toets de cijfers en dan hekje.
reference.unknown.again: *keys
not_found: Ik vind dat nummer niet in uw dossier.
read_back: >-
  {{ "Niet elk nummer staat in uw dossier. Ik vind wel:" if is_incomplete }} {{ references | map("spelled") | join(", en ") }}. Klopt dat?
read_back.again: '{{ references | map("spelled") | join(", en ") }}. Zeg ja of nee, of druk één voor ja, twee voor nee.'
no_feed: Ik heb daar nu geen actuele gegevens over.

# Only `is_ready` may lead to the words for "ready": it needs customs, the carrier and the terminal together.
answer: >-
  {% for reference, status in answers %}
  {% if is_named %} {{ reference | spelled }}: {% endif %}
  {% if status.gated_out %} De container is al opgehaald.
  {% else %}
  {% if status.is_ready %} {{ "De zending is klaar voor afhaling." if "status" in topics }}
  {% elif "status" in topics or "lane" in topics %} U kunt nog niet afhalen.
  {% if status.customs != "cleared" %} {{ "De douane houdt de zending vast." if status.customs == "held" else "De inklaring door de douane ontbreekt nog." }} {% endif %}
  {% if status.commercial != "released" %}
  {{ "De rederij houdt de zending vast." if status.commercial == "held" else "De vrijstelling van de rederij ontbreekt nog." }}
  {% endif %}
  {% if status.terminal != "released" %}
  {{ "De terminal houdt de zending vast." if status.terminal == "held" else "De vrijgave van de terminal ontbreekt nog." }}
  {% endif %}
  {% endif %}
  {% if "lane" in topics %}
  {{ "Baan " ~ status.lane ~ "." if status.lane else "Er is nog geen baan toegewezen." }} {{ "Poort " ~ status.gate ~ "." if status.gate }}
  {% if status.slot %}
  Het tijdslot is {{ "vandaag" if status.slot[0].date() == today else status.slot[0] | day }}
  van {{ status.slot[0] | clock }} tot {{ status.slot[1] | clock }}.
  {% endif %}
  {% endif %}
  {% if "eta" in topics %}
  {% if status.discharged %} De container is al gelost.
  {% elif status.eta %} Het schip wordt verwacht op {{ status.eta | moment }}.
  {% else %} Er is nu geen aankomsttijd bekend. {% endif %}
  {% endif %}
  {% endif %}
  {% endfor %} Nog iets anders?

desk.ringing: Ik bel nu een medewerker voor u.
desk.waiting: Ik blijf bellen tot er iemand opneemt.
desk.queued: Onze medewerkers zijn in gesprek. Blijf aan de lijn.
desk.unanswered: Er heeft nog niemand opgenomen. Ik blijf bellen.

# What staff hear. An offer may end up in a voicemail box, so it says nothing about the caller.
desk.offer: Oproep van de havenlijn. Druk één om aan te nemen.
# After accepting, and as a call-back's note. It holds none of the caller's own words. Pressing 1 again skips it.
briefing: >-
  {{ "Klant " ~ notes.customer if notes.customer else "Onbekende beller" }}.
  {{ {"status": "Vraagt de status.", "lane": "Vraagt de baan.", "eta": "Vraagt de aankomst.",
  "dangerous_goods": "Over gevaarlijke stoffen.", "transit": "Over een T1.", "invoice": "Over een factuur."}.get(notes.subject, "") }}
  {% for reference in notes.references or [] %} {{ reference | spelled }}. {% endfor %}
  {{ {"not_found": "Het nummer staat niet in het dossier.", "no_feed": "Er zijn geen actuele gegevens.", "several": "De containers staan er verschillend voor."}.get(notes.trouble, "") }}
