<?xml version="1.0" encoding="UTF-8"?>
<objectModel xmlns="http://standards.ieee.org/IEEE1516-2010">
  <modelIdentification>
    <name>Muster's entities</name>
    <type>FOM</type>
    <version>1</version>
    <modificationDate>2026-12-31</modificationDate>
    <securityClassification>Unclassified</securityClassification>
    <description>The few classes of the RPR FOM 2.0 (SISO-STD-001-2015) that Muster uses, under their standard
      names and with the same bytes. It stands in for SISO's modules where those are not given.</description>
  </modelIdentification>
  <objects>
    <objectClass>
      <name>HLAobjectRoot</name>
      <objectClass>
        <name>BaseEntity</name>
        <sharing>PublishSubscribe</sharing>
        <semantics>Anything that has a place.</semantics>
        <attribute>
          <name>EntityType</name><dataType>EntityKind</dataType><updateType>Conditional</updateType><ownership>NoTransfer</ownership>
          <sharing>PublishSubscribe</sharing><transportation>HLAreliable</transportation><order>TimeStamp</order>
          <semantics>What it is, by SISO-REF-010.</semantics>
        </attribute>
        <attribute>
          <name>EntityIdentifier</name><dataType>EntityId</dataType><updateType>Conditional</updateType><ownership>NoTransfer</ownership>
          <sharing>PublishSubscribe</sharing><transportation>HLAreliable</transportation><order>TimeStamp</order>
          <semantics>Application 19797 is Muster.</semantics>
        </attribute>
        <attribute>
          <name>Spatial</name><dataType>SteadyMotion</dataType><updateType>Conditional</updateType><ownership>NoTransfer</ownership>
          <sharing>PublishSubscribe</sharing><transportation>HLAreliable</transportation><order>TimeStamp</order>
          <semantics>Muster sends this form, whose algorithm is 2, and reads all nine of the standard's.</semantics>
        </attribute>
        <objectClass>
          <name>PhysicalEntity</name>
          <sharing>PublishSubscribe</sharing>
          <semantics>Anything that has a body.</semantics>
          <attribute>
            <name>Marking</name><dataType>Label</dataType><updateType>Conditional</updateType><ownership>NoTransfer</ownership>
            <sharing>PublishSubscribe</sharing><transportation>HLAreliable</transportation><order>TimeStamp</order>
            <semantics>P for a person, T for a trainee or S for street traffic, and a number.</semantics>
          </attribute>
          <attribute>
            <name>ForceIdentifier</name><dataType>Unsigned8</dataType><updateType>Conditional</updateType><ownership>NoTransfer</ownership>
            <sharing>PublishSubscribe</sharing><transportation>HLAreliable</transportation><order>TimeStamp</order>
            <semantics>3, which is neutral.</semantics>
          </attribute>
          <attribute>
            <name>DamageState</name><dataType>Unsigned32</dataType><updateType>Conditional</updateType><ownership>NoTransfer</ownership>
            <sharing>PublishSubscribe</sharing><transportation>HLAreliable</transportation><order>TimeStamp</order>
            <semantics>0, or 2 for someone who is hurt or overcome.</semantics>
          </attribute>
          <objectClass>
            <name>Lifeform</name>
            <sharing>PublishSubscribe</sharing>
            <semantics>Anything alive.</semantics>
            <attribute>
              <name>StanceCode</name><dataType>Unsigned32</dataType><updateType>Conditional</updateType><ownership>NoTransfer</ownership>
              <sharing>PublishSubscribe</sharing><transportation>HLAreliable</transportation><order>TimeStamp</order>
              <semantics>1 standing, 2 walking, 5 lying, 6 crawling or 10 sitting.</semantics>
            </attribute>
            <objectClass>
              <name>Human</name>
              <sharing>PublishSubscribe</sharing>
              <semantics>A person.</semantics>
            </objectClass>
          </objectClass>
          <objectClass>
            <name>Platform</name>
            <sharing>PublishSubscribe</sharing>
            <semantics>A machine.</semantics>
            <attribute>
              <name>BrakeLightsOn</name><dataType>Unsigned8</dataType><updateType>Conditional</updateType><ownership>NoTransfer</ownership>
              <sharing>PublishSubscribe</sharing><transportation>HLAreliable</transportation><order>TimeStamp</order>
              <semantics>1 or 0.</semantics>
            </attribute>
            <objectClass>
              <name>GroundVehicle</name>
              <sharing>PublishSubscribe</sharing>
              <semantics>A road vehicle.</semantics>
            </objectClass>
          </objectClass>
        </objectClass>
      </objectClass>
    </objectClass>
  </objects>
  <interactions>
    <interactionClass>
      <name>HLAinteractionRoot</name>
      <interactionClass>
        <name>MunitionDetonation</name>
        <sharing>PublishSubscribe</sharing><transportation>HLAreliable</transportation><order>TimeStamp</order>
        <semantics>A blast.</semantics>
        <parameter>
          <name>DetonationLocation</name><dataType>EarthPlace</dataType>
          <semantics>Where.</semantics>
        </parameter>
        <parameter>
          <name>DetonationResultCode</name><dataType>Unsigned8</dataType>
          <semantics>5 for a detonation. 6 is a dud, which Muster ignores.</semantics>
        </parameter>
        <parameter>
          <name>EventIdentifier</name><dataType>EventId</dataType>
          <semantics>Counted from 1.</semantics>
        </parameter>
      </interactionClass>
      <interactionClass>
        <name>StartResume</name>
        <sharing>PublishSubscribe</sharing><transportation>HLAreliable</transportation><order>TimeStamp</order>
        <semantics>Starts or resumes the drill.</semantics>
        <parameter>
          <name>ReceivingEntity</name><dataType>EntityId</dataType>
          <semantics>Whom it is for; everyone if it is left out.</semantics>
        </parameter>
      </interactionClass>
      <interactionClass>
        <name>StopFreeze</name>
        <sharing>PublishSubscribe</sharing><transportation>HLAreliable</transportation><order>TimeStamp</order>
        <semantics>Pauses the drill.</semantics>
        <parameter>
          <name>ReceivingEntity</name><dataType>EntityId</dataType>
          <semantics>Whom it is for; everyone if it is left out.</semantics>
        </parameter>
      </interactionClass>
    </interactionClass>
  </interactions>
  <switches>
    <autoProvide isEnabled="false"/>
    <automaticResignAction resignAction="CancelThenDeleteThenDivest"/>
  </switches>
  <dataTypes>
    <simpleDataTypes>
      <simpleData><name>Unsigned8</name><representation>HLAoctet</representation></simpleData>
      <simpleData><name>Unsigned16</name><representation>HLAinteger16BE</representation></simpleData>
      <simpleData><name>Unsigned32</name><representation>HLAinteger32BE</representation></simpleData>
      <simpleData><name>Real32</name><representation>HLAfloat32BE</representation></simpleData>
      <simpleData><name>Real64</name><representation>HLAfloat64BE</representation></simpleData>
    </simpleDataTypes>
    <arrayDataTypes>
      <arrayData>
        <name>Characters11</name><dataType>Unsigned8</dataType><cardinality>11</cardinality><encoding>HLAfixedArray</encoding>
      </arrayData>
    </arrayDataTypes>
    <fixedRecordDataTypes>
      <fixedRecordData>
        <name>EntityKind</name><encoding>HLAfixedRecord</encoding>
        <field><name>Kind</name><dataType>Unsigned8</dataType></field>
        <field><name>Domain</name><dataType>Unsigned8</dataType></field>
        <field><name>Country</name><dataType>Unsigned16</dataType></field>
        <field><name>Category</name><dataType>Unsigned8</dataType></field>
        <field><name>Subcategory</name><dataType>Unsigned8</dataType></field>
        <field><name>Specific</name><dataType>Unsigned8</dataType></field>
        <field><name>Extra</name><dataType>Unsigned8</dataType></field>
      </fixedRecordData>
      <fixedRecordData>
        <name>EntityId</name><encoding>HLAfixedRecord</encoding>
        <field><name>Site</name><dataType>Unsigned16</dataType></field>
        <field><name>Application</name><dataType>Unsigned16</dataType></field>
        <field><name>Number</name><dataType>Unsigned16</dataType></field>
      </fixedRecordData>
      <fixedRecordData>
        <name>EventId</name><encoding>HLAfixedRecord</encoding>
        <field><name>Count</name><dataType>Unsigned16</dataType></field>
        <field><name>EmptyIssuer</name><dataType>Unsigned8</dataType></field>
      </fixedRecordData>
      <fixedRecordData>
        <name>Label</name><encoding>HLAfixedRecord</encoding>
        <field><name>Encoding</name><dataType>Unsigned8</dataType></field>
        <field><name>Characters</name><dataType>Characters11</dataType></field>
      </fixedRecordData>
      <fixedRecordData>
        <name>EarthPlace</name><encoding>HLAfixedRecord</encoding>
        <field><name>X</name><dataType>Real64</dataType></field>
        <field><name>Y</name><dataType>Real64</dataType></field>
        <field><name>Z</name><dataType>Real64</dataType></field>
      </fixedRecordData>
      <fixedRecordData>
        <name>SteadyMotion</name><encoding>HLAfixedRecord</encoding>
        <field><name>Algorithm</name><dataType>Unsigned8</dataType></field>
        <field><name>Place</name><dataType>EarthPlace</dataType></field>
        <field><name>IsFrozen</name><dataType>Unsigned8</dataType></field>
        <field><name>Psi</name><dataType>Real32</dataType></field>
        <field><name>Theta</name><dataType>Real32</dataType></field>
        <field><name>Phi</name><dataType>Real32</dataType></field>
        <field><name>VelocityX</name><dataType>Real32</dataType></field>
        <field><name>VelocityY</name><dataType>Real32</dataType></field>
        <field><name>VelocityZ</name><dataType>Real32</dataType></field>
      </fixedRecordData>
    </fixedRecordDataTypes>
  </dataTypes>
</objectModel>
