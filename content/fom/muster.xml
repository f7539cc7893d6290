<?xml version="1.0" encoding="UTF-8"?>
<objectModel xmlns="http://standards.ieee.org/IEEE1516-2010">
  <modelIdentification>
    <name>Muster</name>
    <type>FOM</type>
    <version>1</version>
    <modificationDate>2026-12-31</modificationDate>
    <securityClassification>Unclassified</securityClassification>
    <description>What the sites of one drill say to each other. It needs no other module. Text is UTF-8.</description>
  </modelIdentification>
  <objects>
    <objectClass>
      <name>HLAobjectRoot</name>
      <objectClass>
        <name>MusterSite</name>
        <sharing>PublishSubscribe</sharing>
        <semantics>One muster serve. Every attribute is sent twice a second, as its heartbeat.</semantics>
        <attribute>
          <name>Name</name><dataType>MusterBytes</dataType><updateType>Conditional</updateType><ownership>NoTransfer</ownership>
          <sharing>PublishSubscribe</sharing><transportation>HLAreliable</transportation><order>Receive</order>
          <semantics>Unique in the federation.</semantics>
        </attribute>
        <attribute>
          <name>Host</name><dataType>MusterBytes</dataType><updateType>Conditional</updateType><ownership>NoTransfer</ownership>
          <sharing>PublishSubscribe</sharing><transportation>HLAreliable</transportation><order>Receive</order>
          <semantics>The name of the site whose drill it is at, which may be its own.</semantics>
        </attribute>
        <attribute>
          <name>Life</name><dataType>MusterNumber</dataType><updateType>Conditional</updateType><ownership>NoTransfer</ownership>
          <sharing>PublishSubscribe</sharing><transportation>HLAreliable</transportation><order>Receive</order>
          <semantics>Drawn anew each time that it joins.</semantics>
        </attribute>
        <attribute>
          <name>Trainees</name><dataType>MusterNumber</dataType><updateType>Conditional</updateType><ownership>NoTransfer</ownership>
          <sharing>PublishSubscribe</sharing><transportation>HLAreliable</transportation><order>Receive</order>
          <semantics>How many are seated there.</semantics>
        </attribute>
        <attribute>
          <name>Leaving</name><dataType>MusterOctet</dataType><updateType>Conditional</updateType><ownership>NoTransfer</ownership>
          <sharing>PublishSubscribe</sharing><transportation>HLAreliable</transportation><order>Receive</order>
          <semantics>1 in its last heartbeat before it resigns.</semantics>
        </attribute>
      </objectClass>
      <objectClass>
        <name>MusterAvatar</name>
        <sharing>PublishSubscribe</sharing>
        <semantics>A trainee's body, as their own site has it. The host limits it by speed, walls and people.</semantics>
        <attribute>
          <name>Site</name><dataType>MusterBytes</dataType><updateType>Conditional</updateType><ownership>NoTransfer</ownership>
          <sharing>PublishSubscribe</sharing><transportation>HLAreliable</transportation><order>Receive</order>
          <semantics>The guest site's name.</semantics>
        </attribute>
        <attribute>
          <name>Page</name><dataType>MusterNumber</dataType><updateType>Conditional</updateType><ownership>NoTransfer</ownership>
          <sharing>PublishSubscribe</sharing><transportation>HLAreliable</transportation><order>Receive</order>
          <semantics>That site's number for one browser's connection.</semantics>
        </attribute>
        <attribute>
          <name>Pose</name><dataType>MusterBytes</dataType><updateType>Conditional</updateType><ownership>NoTransfer</ownership>
          <sharing>PublishSubscribe</sharing><transportation>HLAreliable</transportation><order>Receive</order>
          <semantics>A ClientMessage of proto/live.proto that holds a pose.</semantics>
        </attribute>
      </objectClass>
    </objectClass>
  </objects>
  <interactions>
    <interactionClass>
      <name>HLAinteractionRoot</name>
      <interactionClass>
        <name>MusterScenario</name>
        <sharing>PublishSubscribe</sharing><transportation>HLAreliable</transportation><order>Receive</order>
        <semantics>From the host, to a site that has come, and to all when it opens another scenario.</semantics>
        <parameter>
          <name>Host</name><dataType>MusterBytes</dataType>
          <semantics>The host's name.</semantics>
        </parameter>
        <parameter>
          <name>Site</name><dataType>MusterBytes</dataType>
          <semantics>The site that is to begin afresh; empty for all, which go on.</semantics>
        </parameter>
        <parameter>
          <name>Title</name><dataType>MusterBytes</dataType>
          <semantics>The drill's name.</semantics>
        </parameter>
        <parameter>
          <name>Text</name><dataType>MusterBytes</dataType>
          <semantics>The scenario, which needs no other file, as one zstd frame.</semantics>
        </parameter>
        <parameter>
          <name>Anchor</name><dataType>MusterAnchor</dataType>
          <semantics>Where it lies on the Earth.</semantics>
        </parameter>
      </interactionClass>
      <interactionClass>
        <name>MusterPicture</name>
        <sharing>PublishSubscribe</sharing><transportation>HLAreliable</transportation><order>Receive</order>
        <semantics>From the host to all: the drill, the practice or the debrief as it stands.</semantics>
        <parameter>
          <name>Host</name><dataType>MusterBytes</dataType>
          <semantics>The host's name.</semantics>
        </parameter>
        <parameter>
          <name>Standing</name><dataType>MusterStanding</dataType>
          <semantics>As in a Frame of proto/live.proto.</semantics>
        </parameter>
        <parameter>
          <name>Frame</name><dataType>MusterBytes</dataType>
          <semantics>A Block of proto/recording.proto with one frame, as zstd; left out if nothing moved.</semantics>
        </parameter>
        <parameter>
          <name>Scene</name><dataType>MusterBytes</dataType>
          <semantics>A Scene of proto/scene.proto, as zstd, when it is new.</semantics>
        </parameter>
        <parameter>
          <name>SceneChange</name><dataType>MusterBytes</dataType>
          <semantics>Or a SceneChange, likewise.</semantics>
        </parameter>
      </interactionClass>
      <interactionClass>
        <name>MusterAction</name>
        <sharing>PublishSubscribe</sharing><transportation>HLAreliable</transportation><order>Receive</order>
        <semantics>From a page at a guest site.</semantics>
        <parameter>
          <name>Site</name><dataType>MusterBytes</dataType>
          <semantics>The guest site's name.</semantics>
        </parameter>
        <parameter>
          <name>Page</name><dataType>MusterNumber</dataType>
          <semantics>That site's number for one browser's connection.</semantics>
        </parameter>
        <parameter>
          <name>Turn</name><dataType>MusterOctet</dataType>
          <semantics>0 says something, 1 opens or 2 closes.</semantics>
        </parameter>
        <parameter>
          <name>Body</name><dataType>MusterBytes</dataType>
          <semantics>A ClientMessage. On opening, one octet comes first: 0 instructor, 1 trainee, or more for neither.</semantics>
        </parameter>
      </interactionClass>
      <interactionClass>
        <name>MusterNotice</name>
        <sharing>PublishSubscribe</sharing><transportation>HLAreliable</transportation><order>Receive</order>
        <semantics>To a page at a guest site.</semantics>
        <parameter>
          <name>Site</name><dataType>MusterBytes</dataType>
          <semantics>The guest site's name.</semantics>
        </parameter>
        <parameter>
          <name>Page</name><dataType>MusterNumber</dataType>
          <semantics>That site's number for one browser's connection.</semantics>
        </parameter>
        <parameter>
          <name>Turn</name><dataType>MusterOctet</dataType>
          <semantics>0 says something, or 2 closes.</semantics>
        </parameter>
        <parameter>
          <name>Body</name><dataType>MusterBytes</dataType>
          <semantics>A ServerMessage. A frame lacks what MusterPicture has.</semantics>
        </parameter>
      </interactionClass>
      <interactionClass>
        <name>MusterCall</name>
        <sharing>PublishSubscribe</sharing><transportation>HLAreliable</transportation><order>Receive</order>
        <semantics>A guest instructor's HTTP call about commands, the timeline or seats.</semantics>
        <parameter>
          <name>Site</name><dataType>MusterBytes</dataType>
          <semantics>The guest site's name.</semantics>
        </parameter>
        <parameter>
          <name>Number</name><dataType>MusterNumber</dataType>
          <semantics>For the answer.</semantics>
        </parameter>
        <parameter>
          <name>Method</name><dataType>MusterBytes</dataType>
          <semantics>As in HTTP.</semantics>
        </parameter>
        <parameter>
          <name>Path</name><dataType>MusterBytes</dataType>
          <semantics>As in HTTP.</semantics>
        </parameter>
        <parameter>
          <name>Body</name><dataType>MusterBytes</dataType>
          <semantics>JSON.</semantics>
        </parameter>
      </interactionClass>
      <interactionClass>
        <name>MusterAnswer</name>
        <sharing>PublishSubscribe</sharing><transportation>HLAreliable</transportation><order>Receive</order>
        <semantics>The answer to a call.</semantics>
        <parameter>
          <name>Site</name><dataType>MusterBytes</dataType>
          <semantics>The guest site's name.</semantics>
        </parameter>
        <parameter>
          <name>Number</name><dataType>MusterNumber</dataType>
          <semantics>The call's.</semantics>
        </parameter>
        <parameter>
          <name>Status</name><dataType>MusterStatus</dataType>
          <semantics>As in HTTP.</semantics>
        </parameter>
        <parameter>
          <name>Body</name><dataType>MusterBytes</dataType>
          <semantics>JSON.</semantics>
        </parameter>
      </interactionClass>
    </interactionClass>
  </interactions>
  <dataTypes>
    <simpleDataTypes>
      <simpleData><name>MusterOctet</name><representation>HLAoctet</representation></simpleData>
      <simpleData><name>MusterStatus</name><representation>HLAinteger16BE</representation></simpleData>
      <simpleData><name>MusterNumber</name><representation>HLAinteger32BE</representation></simpleData>
      <simpleData><name>MusterReal32</name><representation>HLAfloat32BE</representation></simpleData>
      <simpleData><name>MusterReal</name><representation>HLAfloat64BE</representation></simpleData>
    </simpleDataTypes>
    <arrayDataTypes>
      <arrayData>
        <name>MusterBytes</name><dataType>MusterOctet</dataType><cardinality>Dynamic</cardinality><encoding>MusterLengthlessArray</encoding>
      </arrayData>
    </arrayDataTypes>
    <fixedRecordDataTypes>
      <fixedRecordData>
        <name>MusterAnchor</name><encoding>HLAfixedRecord</encoding>
        <field><name>Latitude</name><dataType>MusterReal</dataType></field>
        <field><name>Longitude</name><dataType>MusterReal</dataType></field>
        <field><name>Altitude</name><dataType>MusterReal</dataType></field>
        <field><name>Turn</name><dataType>MusterReal</dataType></field>
        <field><name>X</name><dataType>MusterReal</dataType></field>
        <field><name>Y</name><dataType>MusterReal</dataType></field>
        <field><name>GroundElevation</name><dataType>MusterReal</dataType></field>
        <field><name>SiteNumber</name><dataType>MusterReal</dataType></field>
      </fixedRecordData>
      <fixedRecordData>
        <name>MusterStanding</name><encoding>HLAfixedRecord</encoding>
        <field><name>Speed</name><dataType>MusterReal</dataType></field>
        <field><name>World</name><dataType>MusterNumber</dataType></field>
        <field><name>Tick</name><dataType>MusterNumber</dataType></field>
        <field><name>PastTick</name><dataType>MusterReal32</dataType></field>
        <field><name>Source</name><dataType>MusterOctet</dataType></field>
        <field><name>State</name><dataType>MusterOctet</dataType></field>
      </fixedRecordData>
    </fixedRecordDataTypes>
  </dataTypes>
</objectModel>
