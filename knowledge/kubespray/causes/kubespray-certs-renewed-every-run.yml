title: The renewal timer renews every certificate on each run
kind: bug
likely:
  - log: Skip expiry comparison due to fail to parse next elapse from systemd calendar
possible:
  - words:
      - k8s-certs-renew|k8s-certs-renew.sh|k8s-certs-renew.timer|auto_renew_certificates
      - every run|every month|each run|every time
      - renew|restart
  - about:
      - k8s-certs-renew|auto_renew_certificates|certificate renewal
      - every run|every month|each month|monthly|each run|every time|not expire|regardless|unconditionally|next_time|next elapse
  - all:
      - about: [k8s-certs-renew, all certificates|all certs|expiry|expiration|timer]
      - version: { kubespray: ">=2.29.0" }
affected: { kubespray: ">=2.29.0" }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/13413
cause: >-
  The script asks systemd for the timer's next run, which is empty while the timer's own service is running. It then
  skips the expiry check, renews everything and restarts the control plane.
fix: >-
  The certificates are fine. To avoid the monthly restart, take `k8s-certs-renew.sh.j2` from the correction. The
  correction is on `master`, and in no release up to 2.31.0.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/13413
examples:
  - expect: likely
    text: |
      k8s-certs-renew.sh[902]: ## Skip expiry comparison due to fail to parse next elapse from systemd calendar,do renewal directly ##
  - expect: none
    text: |
      k8s-certs-renew.sh[902]: ## Skip cert renew and K8S container restart, since all residualTimes are beyond threshold ##
  - expect: possible
    title: "auto_renew_certificates restarts the control plane monthly"
    text: |
      The certificates have eleven months left.

      Kubespray version: v2.30.0
