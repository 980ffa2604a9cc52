<save version="1" level="past.xml" seeds="3" at="-77 0 69" yaw="-0.3" node="" goal="" seconds="3600" serial="1">
    <fact name="begun"/>
    <fact name="escaped"/>
    <fact name="journey1"/>
</save>
