<?xml version="1.0" encoding="UTF-8"?>
<!-- The other dialects add their comments and values to these rules. -->
<language name="StepMania 3.9 Metrics" section="Configuration" version="1" kateversion="5.62" extensions="" license="GPL-3.0-or-later">
  <highlighting>
    <contexts>
      <context name="Line" attribute="Text" lineEndContext="#stay">
        <IncludeRules context="Shared"/>
        <RegExpr String="[^=]+" column="0" attribute="Key"/>
        <DetectChar char="=" context="Value"/>
      </context>
      <context name="Shared" attribute="Text" lineEndContext="#stay">
        <RegExpr String="\x{FEFF}?//" column="0" attribute="Comment" context="Comment"/>
        <RegExpr String="\x{FEFF}?\[.*\]$" column="0" attribute="Group"/>
        <RegExpr String="[^=]*Command\s*(?==)" column="0" attribute="Key" context="Before Commands"/>
        <!-- No comment to 3.9, but it ignores a line without "=". -->
        <RegExpr String="#[^=]*$" column="0" attribute="Comment"/>
        <RegExpr String="[^=]+$" column="0" attribute="Text"/>
      </context>
      <context name="Before Commands" attribute="Text" lineEndContext="#stay">
        <DetectChar char="=" context="Start##Actor Commands"/>
      </context>
      <context name="Value" attribute="Text" lineEndContext="#stay">
        <RegExpr String="//.*" attribute="Comment"/>
        <RegExpr String="::|&amp;\w+;" attribute="Escape"/>
        <RegExpr String="#[0-9A-Fa-f]{6,8}\b|\d+\.?\d*|\.\d+" attribute="Number"/>
        <RegExpr String="SCREEN_[A-Z_]+" attribute="Constant"/>
        <DetectIdentifier/>
      </context>
      <context name="Comment" attribute="Comment" lineEndContext="#stay"/>
    </contexts>
    <itemDatas>
      <itemData name="Text" defStyleNum="dsNormal"/>
      <itemData name="Group" defStyleNum="dsKeyword" bold="true"/>
      <itemData name="Key" defStyleNum="dsVariable"/>
      <itemData name="Number" defStyleNum="dsDecVal"/>
      <itemData name="Constant" defStyleNum="dsConstant"/>
      <itemData name="Escape" defStyleNum="dsSpecialChar"/>
      <itemData name="Comment" defStyleNum="dsComment"/>
    </itemDatas>
  </highlighting>
</language>
