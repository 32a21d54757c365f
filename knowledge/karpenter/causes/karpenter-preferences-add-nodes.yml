title: Karpenter treats preferred affinities and spreads as requirements first
kind: by-design
topic: "set preferencePolicy|set preference policy"
possible:
  - all:
      - any:
          - log: preferred Anti-Affinity which can prevent consolidation
          - log: preferred TopologySpreadConstraint which can prevent consolidation
      - words: ["not consolidate|not get consolidated|no consolidation|not scale down|not downscale|consolidation not work|consolidation not happen|too many nodes|node per pod|node for each pod"]
  - all:
      - any:
          - log: preferred Anti-Affinity which can prevent consolidation
          - log: preferred TopologySpreadConstraint which can prevent consolidation
      - symptom: [node-not-removed, wrong-node-launched]
      - not: { words: ["drift|drifted|expired", "not replace|not remove|not terminate|not delete|not rotate|stuck|stay|remain"] }
  - all:
      - log: podAntiAffinity
      - log: "preferredDuringSchedulingIgnoredDuringExecution:"
      - log: "topologyKey: kubernetes.io/hostname"
      - not: { log: "requiredDuringSchedulingIgnoredDuringExecution:" }
      - symptom: [node-not-removed, wrong-node-launched]
      - not: { words: ["drift|drifted|expired", "not replace|not remove|not terminate|not delete|not rotate|stuck|stay|remain"] }
  - all:
      - field: { topologySpreadConstraints.whenUnsatisfiable: ScheduleAnyway }
      - not: { log: DoNotSchedule }
      - any:
          - symptom: node-not-removed
          - words: ["too many node|extra node|more node than|node per pod|node for each pod|unnecessary node"]
      - not: { words: ["drift|drifted|expired", "not replace|not remove|not terminate|not delete|not rotate|stuck|stay|remain"] }
  - all:
      - about: [preferred anti-affinity|preferred affinity|preferred pod anti-affinity|preferred podAntiAffinity|soft anti-affinity|soft constraint|soft affinity|preferredDuringSchedulingIgnoredDuringExecution|ScheduleAnyway]
      - any:
          - symptom: node-not-removed
          - words: [too many node|extra node|more node|node per pod|node for each|unnecessary node|own node|as required|as hard|like required|hard requirement|hard constraint|overprovision]
unless:
  - log: "preferencePolicy: Ignore"
cause: Karpenter gives up a pod's preference only when no node, not even a new one, can satisfy it. Preferred anti-affinity and `ScheduleAnyway` spreads therefore launch extra nodes and keep them from being consolidated.
fix: Remove the preferences that aren't worth a node, above all those on `kubernetes.io/hostname`. From 1.4 (1.12 on Azure), the Helm value `settings.preferencePolicy=Ignore` makes Karpenter disregard all of them.
ask: [pod-spec]
sources:
  - https://karpenter.sh/docs/concepts/scheduling/#preferences
  - https://karpenter.sh/docs/concepts/disruption/#consolidation
examples:
  - expect: possible
    text: With a preferred anti-affinity on the deployment, Karpenter launches one node per pod.
  - expect: none
    text: |
      The metrics port is closed.
      ```
      {"level":"INFO","message":"pod(s) have a preferred Anti-Affinity which can prevent consolidation","pods":"shop/cart-0"}
      ```
  - expect: possible
    title: Soft anti-affinity is getting expensive
    text: Every replica gets its own node, though the others have plenty of room.
