title: The daemon stops
author: maintainer
body: It stopped working yesterday.
