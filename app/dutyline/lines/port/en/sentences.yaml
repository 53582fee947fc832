# Everything that the agent says in English.
greeting: Automated assistant. How can I help?
greeting.again: Ask for a status, lane or arrival time, or press nine for a member of staff.
more: Anything else? Say yes or no.
what_else: Go ahead.
connecting: Somebody has answered. I will put you through in a moment.
goodbye: Goodbye.

reference: What is the CMR or container number?
reference.again: &keys Say the whole number, or key in the digits and then hash.
go_on: Yes, go on.
go_on.again: *keys
# These two are the same for a reference that does not exist and for someone else's.
reference.unknown: I cannot find that in your file. Say the number again, or key in the digits and then hash.
reference.unknown.again: *keys
not_found: I cannot find that number in your file.
read_back: >-
  {{ "Not every number is in your file. I do find:" if is_incomplete }} {{ references | map("spelled") | join(", and ") }}. Correct?
read_back.again: '{{ references | map("spelled") | join(", and ") }}. Say yes or no, or press one for yes, two for no.'
no_feed: I have no current information on that right now.

# Only `is_ready` may lead to the words for "ready": it needs customs, the carrier and the terminal together.
answer: >-
  {% for reference, status in answers %}
  {% if is_named %} {{ reference | spelled }}: {% endif %}
  {% if status.gated_out %} The container has already been collected.
  {% else %}
  {% if status.is_ready %} {{ "The consignment is ready for pick-up." if "status" in topics }}
  {% elif "status" in topics or "lane" in topics %} It cannot be collected yet.
  {% if status.customs != "cleared" %} {{ "Customs is holding it." if status.customs == "held" else "Customs clearance is still missing." }} {% endif %}
  {% if status.commercial != "released" %}
  {{ "The carrier is holding it." if status.commercial == "held" else "The carrier's release is still missing." }}
  {% endif %}
  {% if status.terminal != "released" %}
  {{ "The terminal is holding it." if status.terminal == "held" else "The terminal's release is still missing." }}
  {% endif %}
  {% endif %}
  {% if "lane" in topics %}
  {{ "Lane " ~ status.lane ~ "." if status.lane else "No lane has been assigned yet." }} {{ "Gate " ~ status.gate ~ "." if status.gate }}
  {% if status.slot %}
  The slot is {{ "today" if status.slot[0].date() == today else status.slot[0] | day }}
  from {{ status.slot[0] | clock }} to {{ status.slot[1] | clock }}.
  {% endif %}
  {% endif %}
  {% if "eta" in topics %}
  {% if status.discharged %} The container has already been discharged.
  {% elif status.eta %} The vessel is expected on {{ status.eta | moment }}.
  {% else %} No arrival time is known at the moment. {% endif %}
  {% endif %}
  {% endif %}
  {% endfor %} Anything else?

desk.ringing: I am ringing a member of staff for you.
desk.waiting: I will keep ringing until somebody answers.
desk.queued: Our staff are on other calls. Please hold.
desk.unanswered: Nobody has answered yet. I will keep ringing.

# What staff hear. An offer may end up in a voicemail box, so it says nothing about the caller.
desk.offer: A call from the port line. Press one to take it.
# After accepting, and as a call-back's note. It holds none of the caller's own words. Pressing 1 again skips it.
briefing: >-
  {{ "Customer " ~ notes.customer if notes.customer else "Unknown caller" }}.
  {{ {"status": "Asks for the status.", "lane": "Asks for the lane.", "eta": "Asks for the arrival time.",
  "dangerous_goods": "About dangerous goods.", "transit": "About a T1.", "invoice": "About an invoice."}.get(notes.subject, "") }}
  {% for reference in notes.references or [] %} {{ reference | spelled }}. {% endfor %}
  {{ {"not_found": "The number is not in their file.", "no_feed": "There is no current information.", "several": "The containers are in different states."}.get(notes.trouble, "") }}
