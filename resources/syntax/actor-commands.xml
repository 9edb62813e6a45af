<?xml version="1.0" encoding="UTF-8"?>
<!-- No context ends with its line: the editor starts afresh at each metric, and carries on over continued lines. -->
<language name="Actor Commands" section="Scripts" version="1" kateversion="5.62" extensions="" license="GPL-3.0-or-later">
  <highlighting>
    <contexts>
      <context name="Start" attribute="Text" lineEndContext="#stay" fallthroughContext="Name">
        <DetectSpaces/>
        <AnyChar String="%@" attribute="Lua Mark" context="Lua"/>
      </context>
      <context name="Name" attribute="Text" lineEndContext="#stay">
        <DetectIdentifier attribute="Command"/>
        <DetectChar char="," context="Arguments"/>
        <DetectChar char=";" attribute="Separator"/>
      </context>
      <context name="Arguments" attribute="Text" lineEndContext="#stay">
        <DetectChar char=";" attribute="Separator" context="#pop"/>
        <IncludeRules context="Values"/>
      </context>
      <context name="Values" attribute="Text" lineEndContext="#stay">
        <RegExpr String="#[0-9A-Fa-f]{6,8}\b|(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?" attribute="Number"/>
        <RangeDetect char="&quot;" char1="&quot;" attribute="String"/>
        <RangeDetect char="'" char1="'" attribute="String"/>
        <RegExpr String="(?:[A-Z][A-Z0-9_]+|true|false|nil)\b" attribute="Constant"/>
        <RegExpr String="//[^,;]*" attribute="Comment"/>
        <DetectIdentifier/>
      </context>

      <context name="Lua" attribute="Text" lineEndContext="#stay">
        <RegExpr String="\bcmd\s*\(" attribute="Lua Mark" context="Cmd Name"/>
        <RegExpr String="\b[A-Z][A-Z0-9_]+\b" attribute="Constant"/>
        <IncludeRules context="##Lua"/>
      </context>
      <context name="Cmd Name" attribute="Text" lineEndContext="#stay">
        <DetectChar char=")" attribute="Lua Mark" context="#pop"/>
        <DetectChar char="," context="Cmd Arguments"/>
        <IncludeRules context="Name"/>
      </context>
      <context name="Cmd Arguments" attribute="Text" lineEndContext="#stay">
        <DetectChar char=")" attribute="Lua Mark" context="#pop#pop"/>
        <DetectChar char="(" context="Brackets"/>
        <IncludeRules context="Arguments"/>
      </context>
      <context name="Brackets" attribute="Text" lineEndContext="#stay">
        <DetectChar char=")" context="#pop"/>
        <DetectChar char="(" context="Brackets"/>
        <IncludeRules context="Values"/>
      </context>
    </contexts>
    <itemDatas>
      <itemData name="Text" defStyleNum="dsNormal"/>
      <itemData name="Command" defStyleNum="dsFunction"/>
      <itemData name="Separator" defStyleNum="dsKeyword"/>
      <itemData name="Lua Mark" defStyleNum="dsKeyword"/>
      <itemData name="Number" defStyleNum="dsDecVal"/>
      <itemData name="String" defStyleNum="dsString"/>
      <itemData name="Constant" defStyleNum="dsConstant"/>
      <itemData name="Comment" defStyleNum="dsComment"/>
    </itemDatas>
  </highlighting>
</language>
