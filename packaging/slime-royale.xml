<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-slime-replay">
    <comment>Slime Royale replay</comment>
    <icon name="slime-royale"/>
    <glob pattern="*.slime"/>
    <magic><match type="string" offset="0" value="SLIME\r\n\x1a"/></magic>
  </mime-type>
</mime-info>
