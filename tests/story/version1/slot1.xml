<save version="1" level="present.xml" seeds="3" hand="deme" at="66 0 -60" yaw="1.5" node="" goal="" seconds="930" serial="41">
    <gadget name="deme"/>
    <fact name="begun"/>
    <fact name="escaped"/>
    <fact name="visits" value="2"/>
    <kept name="01-the-one/seed"/>
    <kept name="mellut/waystone_mellut"/>
</save>
