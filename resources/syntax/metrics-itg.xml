<?xml version="1.0" encoding="UTF-8"?>
<language name="OpenITG Metrics" section="Configuration" version="1" kateversion="5.62" extensions="" license="GPL-3.0-or-later">
  <highlighting>
    <contexts>
      <context name="Line" attribute="Text" lineEndContext="#stay">
        <RegExpr String="\x{FEFF}?#" column="0" attribute="Comment" context="Comment##StepMania 3.9 Metrics"/>
        <IncludeRules context="Shared##StepMania 3.9 Metrics"/>
        <RegExpr String="[^=]+" column="0" attribute="Key"/>
        <Detect2Chars char="=" char1="@" context="Lua##Actor Commands"/>
        <DetectChar char="=" context="Value##StepMania 3.9 Metrics"/>
      </context>
    </contexts>
    <itemDatas>
      <itemData name="Text" defStyleNum="dsNormal"/>
      <itemData name="Key" defStyleNum="dsVariable"/>
      <itemData name="Comment" defStyleNum="dsComment"/>
    </itemDatas>
  </highlighting>
</language>
