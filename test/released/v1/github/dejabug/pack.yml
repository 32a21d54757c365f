# An invented project, so that the cases don't change with the bundled knowledge.
components:
  widget: { label: Widget, commit-field: commit }
  runtime: { label: Runtime }
project:
  component: widget
  stops:
    - at: 2.0.0
      note: 2.0 rewrites the spool, so empty it first.
      guide: https://example.com/widget/upgrading
managed:
  name: Widget Cloud
  support: https://example.com/widget/support
  when: [{ words: widget cloud }]
asks:
  widget-version: { what: Your Widget version, command: widget version, component: widget }
  widget-log:
    what: The daemon's log
    command: widget logs
    given: [{ log: "widgetd:" }]
    attachable: true
  tenant:
    what: The tenant's manifest
    command: widget get tenant
    given: [{ field: { kind: Tenant } }]
needs: [widget-version, widget-log]
