title: The controller can't reach the price list and uses built-in prices
kind: noise
likely:
  - log: "https://api.pricing.<*>: dial tcp"
  - log: "api.pricing.<*>: i/o timeout"
  - log: "Pricing: GetProducts, exceeded maximum number of attempts<*>StatusCode: 0"
possible:
  - all:
      - words:
          - private subnet|private cluster|private vpc|isolated vpc|air-gapped|airgapped|no internet|without internet
      - words:
          - update pricing|refresh pricing|refresh price|fetch pricing|retrieve pricing|pricing update
          - error|fail|timeout|time out|not update|not fetch|not retrieve
      - not: { log: AccessDenied<*> }
  - about: ["pricing|price list", "private subnet|isolated|private cluster|private eks|private vpc|isolated vpc|isolatedVPC|air-gapped|airgapped|no internet|without internet", "timeout|time out|not reach|unreachable|error|vpc endpoint"]
topic: "set isolatedVPC"
cause: >-
  The VPC has no route to AWS's price list, so Karpenter goes on with the on-demand prices that
  shipped in its release.
fix: >-
  To silence it, set `settings.isolatedVPC: true` in the Helm values. On-demand prices are then refreshed only when
  you upgrade Karpenter.
sources:
  - https://karpenter.sh/docs/troubleshooting/#stale-pricing-data-on-isolated-subnet
  - https://github.com/aws/karpenter-provider-aws/issues/2485
examples:
  - expect: likely
    text: |
      {"level":"ERROR","time":"2024-10-04T10:00:05.000Z","logger":"controller","message":"Reconciler error","error":"updating pricing, retreiving on-demand pricing data, RequestError: send request failed\ncaused by: Post \"https://api.pricing.eu-central-1.amazonaws.com/\": dial tcp 192.0.2.77:443: i/o timeout"}
  - expect: none
    text: |
      retreiving on-demand pricing data, AccessDeniedException: User: arn:aws:sts::111122223333:assumed-role/scaler/1759572005 is not authorized to perform: pricing:GetProducts because no identity-based policy allows the pricing:GetProducts action
  - expect: possible
    text: The cluster has no internet access. Twice a day the log has errors about updating pricing.
  - expect: possible
    title: "Pricing errors in the log"
    text: "The cluster has no internet access. Do they matter?"
