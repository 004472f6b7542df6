<?xml version="1.0" encoding="UTF-8"?>
<!-- A window manager that places and focuses windows, and takes no key or click for itself. -->
<openbox_config xmlns="http://openbox.org/3.4/rc">
  <focus><focusNew>yes</focusNew></focus>
  <desktops><number>1</number></desktops>
  <keyboard/>
  <mouse/>
</openbox_config>
