<records version="1">
    <puzzle name="01-the-one" ticks="412" echoes="0"/>
    <puzzle name="02-were-closed"/>
</records>
