# Example alert rules for a job named "dutyline" that scrapes each agent's health port.
# "page" means that callers are affected now. Check an edit with: promtool test rules alerts.test.yml
groups:
  - name: dutyline
    rules:
      - alert: AlarmNotTakenInTime
        expr: sum by (line, ladder) (increase(dutyline_deadlines_missed_total{alarm="yes"}[10m])) > 0
        labels: {severity: page}
        annotations:
          summary: "Nobody took a {{ $labels.ladder }} call on the {{ $labels.line }} line in time. See the desk."
      - alert: NobodyOnDutyForAnAlarm
        expr: max by (line, ladder) (dutyline_ladder_unstaffed{alarm="yes"}) == 1
        for: 1m
        labels: {severity: page}
        annotations:
          summary: "The rota has nobody for the {{ $labels.line }} line's {{ $labels.ladder }} ladder."
      - alert: NoAgentReady
        expr: absent(dutyline_ready == 1)
        for: 2m
        labels: {severity: page}
        annotations:
          summary: No agent takes calls, so nothing listens for alarms and every call goes to people.
      - alert: DatabaseDown
        expr: max(dutyline_database_up) == 0
        for: 2m
        labels: {severity: page}
        annotations:
          summary: Alarms still ring, but routine calls go to people and the journal waits in memory.

      - alert: AgentNotReady
        expr: up{job="dutyline"} == 0 or dutyline_ready == 0
        for: 10m
        labels: {severity: ticket}
        annotations:
          summary: "{{ $labels.instance }} takes no calls. Its /readyz says why."
      - alert: JournalLosingSteps
        expr: delta(dutyline_journal_steps_lost[15m]) > 0
        labels: {severity: ticket}
        annotations:
          summary: "{{ $labels.instance }} could not store some steps of its calls."
      - alert: CallsAreFailing
        expr: sum by (kind) (increase(dutyline_call_faults_total{kind!="fell_back"}[15m])) > 2
        labels: {severity: ticket}
        annotations:
          summary: "Calls are going to people after a {{ $labels.kind }} failure."
      - alert: AllAgentsFull
        expr: min(increase(dutyline_calls_passed_on_total{reason="full"}[15m])) > 0
        labels: {severity: ticket}
        annotations:
          summary: Every agent has turned calls away. Add one, on more cores.
      - alert: HearingIsSlow
        expr: histogram_quantile(0.95, sum by (instance, le) (rate(dutyline_hearing_seconds_bucket[10m]))) > 2.5
        for: 5m
        labels: {severity: ticket}
        annotations:
          summary: "{{ $labels.instance }} is slow to hear, also alarms. Lower its most_calls."
      - alert: AudioIsChoppy
        expr: histogram_quantile(0.99, rate(dutyline_loop_lag_seconds_bucket[10m])) > 0.05
        for: 5m
        labels: {severity: ticket}
        annotations:
          summary: "{{ $labels.instance }} is late in sending audio. Something else may be using its cores."
      - alert: BackendFailing
        expr: sum by (backend) (increase(dutyline_backend_seconds_count{result="failed"}[15m])) > 3
        labels: {severity: ticket}
        annotations:
          summary: "The {{ $labels.backend }} system is not answering."
      - alert: EditRefused
        expr: max by (line) (dutyline_edit_refused) == 1
        for: 5m
        labels: {severity: ticket}
        annotations:
          summary: "The {{ $labels.line }} line runs on its old text, and would not start again. The log says why."
      - alert: AgendaNotRead
        expr: max(dutyline_agenda_age_seconds) > 600
        labels: {severity: ticket}
        annotations:
          summary: The agenda or its bridge is down, so changes wait.
      - alert: TextsNotSent
        expr: max(dutyline_texts_unsent) > 0
        for: 5m
        labels: {severity: ticket}
        annotations:
          summary: Texts to staff are not getting through.
      - alert: CallBacksOverdue
        expr: max(dutyline_call_backs_overdue) > 0
        for: 30m
        labels: {severity: ticket}
        annotations:
          summary: Callers who were promised a call are still waiting.
      - alert: WebhookNotListening
        expr: max by (backend) (dutyline_webhook_listening) == 0
        for: 5m
        labels: {severity: ticket}
        annotations:
          summary: "Another program has the port of the {{ $labels.backend }} webhook."
      - alert: JobFailing
        expr: max by (name) (dutyline_job_failing) == 1
        for: 30m
        labels: {severity: ticket}
        annotations:
          summary: "{{ $labels.name }} keeps failing."
