title: The daemon stops
body: |-
  Widget version: 2.2.0

  See the picture.
files:
  files:
    - name: image 1
      text: |
        widgetd: error: tenant quota of 12 sprockets exceeded
      screenshot: true
