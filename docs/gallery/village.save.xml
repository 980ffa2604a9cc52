<save version="1" level="present.xml" seeds="3" at="66 0 -63" yaw="3.5" node="" goal="" seconds="3600" serial="1">
    <fact name="begun"/>
    <fact name="escaped"/>
    <fact name="sawmellut"/>
    <fact name="fed"/>
    <fact name="freed"/>
    <fact name="school"/>
    <fact name="watered"/>
    <fact name="healed"/>
    <fact name="well1"/>
    <fact name="well2"/>
    <fact name="well3"/>
    <fact name="well4"/>
    <fact name="well5"/>
    <fact name="peace"/>
    <fact name="feasted"/>
    <fact name="pastwins" value="12"/>
</save>
