rule_files: [alerts.yml]
tests:
  - name: One missed alarm pages, and a late routine call does not
    interval: 1m
    input_series:
      - {series: 'dutyline_deadlines_missed_total{line="clinic",ladder="crisis",alarm="yes"}', values: 0 0 1 1}
      - {series: 'dutyline_deadlines_missed_total{line="port",ladder="desk",alarm="no"}', values: 0 1 2 3}
    alert_rule_test:
      - {alertname: AlarmNotTakenInTime, eval_time: 1m}
      - alertname: AlarmNotTakenInTime
        eval_time: 2m
        exp_alerts:
          - exp_labels: {severity: page, line: clinic, ladder: crisis}
            exp_annotations: {summary: Nobody took a crisis call on the clinic line in time. See the desk.}
  - name: Only the loss of the last agent pages
    interval: 1m
    input_series:
      - {series: 'dutyline_ready{instance="one"}', values: 1 stale}
      - {series: 'dutyline_ready{instance="two"}', values: 1x5 0x5}
    alert_rule_test:
      - {alertname: NoAgentReady, eval_time: 5m}
      - alertname: NoAgentReady
        eval_time: 9m
        exp_alerts:
          - exp_labels: {severity: page}
            exp_annotations:
              summary: No agent takes calls, so nothing listens for alarms and every call goes to people.
