- after:
    open: The flange comes off during calibration
  writes: []
- after:
    comment: The bolt was too short. Fixed in 2.2.0.
    by: maintainer
  writes: []
- after:
    close: maintainer
  writes: []
- after:
    comment: /diagnose learn
  writes:
    - call: POST /issues/comments/{comment_id}/reactions
      comment_id: 2
      content: confused
    - call: POST /issues/{issue_number}/comments
      issue_number: 1
      body: |-
        <!-- dejabug:reply v1 eyJ0byI6MiwiYXQiOjE4OTM0NTYwMDYwMDB9 -->
        Only maintainers can use `/diagnose learn`.
- after:
    comment: /diagnose learn
    by: maintainer
  writes:
    - call: POST /issues/comments/{comment_id}/reactions
      comment_id: 4
      content: eyes
    - call: POST /issues/{issue_number}/comments
      issue_number: 1
      body: |-
        <!-- dejabug:reply v1 eyJ0byI6NH0= -->
        Here is a draft of `.github/dejabug/flange-comes-off-during-calibration.yml`:

        ```yaml
        # Drafted by `dejabug learn`.

        # Name the cause, not the symptom: it follows "Likely cause:" in the comment.
        title: The flange comes off during calibration
        # bug, misconfiguration, environment, by-design or noise
        kind: bug
        # Any one of these makes the cause likely. <*> stands for a variable part.
        likely:
          - log: the flange came off during calibration
        fixed:
          widget: [2.2.0]
        # Say why it happens.
        cause: The same error was reported before, on Widget 2.1.0.
        # Edit this: reporters will read it as the bot's advice.
        fix: The bolt was too short. Fixed in 2.2.0.
        sources:
          - https://redirect.github.com/acme/widget/issues/1
          - https://redirect.github.com/acme/widget/issues/1#issuecomment-1
        examples:
          - expect: likely
            text: |
              Widget 2.1.0

              ~~~
              widgetd: error: the flange came off during calibration
              ~~~
        ```

        **[Open it as a new file](https://github.com/acme/widget/new/main?filename=.github/dejabug/flange-comes-off-during-calibration.yml&value=%23%20Drafted%20by%20%60dejabug%20learn%60.%0A%0A%23%20Name%20the%20cause%2C%20not%20the%20symptom%3A%20it%20follows%20%22Likely%20cause%3A%22%20in%20the%20comment.%0Atitle%3A%20The%20flange%20comes%20off%20during%20calibration%0A%23%20bug%2C%20misconfiguration%2C%20environment%2C%20by-design%20or%20noise%0Akind%3A%20bug%0A%23%20Any%20one%20of%20these%20makes%20the%20cause%20likely.%20%3C*%3E%20stands%20for%20a%20variable%20part.%0Alikely%3A%0A%20%20-%20log%3A%20the%20flange%20came%20off%20during%20calibration%0Afixed%3A%0A%20%20widget%3A%20%5B2.2.0%5D%0A%23%20Say%20why%20it%20happens.%0Acause%3A%20The%20same%20error%20was%20reported%20before%2C%20on%20Widget%202.1.0.%0A%23%20Edit%20this%3A%20reporters%20will%20read%20it%20as%20the%20bot's%20advice.%0Afix%3A%20The%20bolt%20was%20too%20short.%20Fixed%20in%202.2.0.%0Asources%3A%0A%20%20-%20https%3A%2F%2Fgithub.com%2Facme%2Fwidget%2Fissues%2F1%0A%20%20-%20https%3A%2F%2Fgithub.com%2Facme%2Fwidget%2Fissues%2F1%23issuecomment-1%0Aexamples%3A%0A%20%20-%20expect%3A%20likely%0A%20%20%20%20text%3A%20%7C%0A%20%20%20%20%20%20Widget%202.1.0%0A%0A%20%20%20%20%20%20~~~%0A%20%20%20%20%20%20widgetd%3A%20error%3A%20the%20flange%20came%20off%20during%20calibration%0A%20%20%20%20%20%20~~~%0A)**, edit the title, cause and fix, and propose it. Nothing takes effect until it is merged.

        I couldn't try it on earlier issues: their index is turned off, or not ready yet.
