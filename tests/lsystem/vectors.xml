<!-- Seven classic L-systems, from the axiom on. The figures were made with the npm package lindenmayer 1.5.4. -->
<vectors version="1">
  <system name="algae" axiom="b" constants="">
    <rule from="a" to="ab"/>
    <rule from="b" to="a"/>
    <step length="1" sha256="3e23e8160039594a33894f6564e1b1348bbd7a0088d42c4acb73eeaed59c009d"/>
    <step length="1" sha256="ca978112ca1bbdcafac231b39a23dc4da786eff8147c4e72b9807785afee48bb"/>
    <step length="2" sha256="fb8e20fc2e4c3f248c60c39bd652f3c1347298bb977b8b4d5903b85055620603"/>
    <step length="3" sha256="e124adcce1fb2f88e1ea799c3d0820845ed343e6c739e54131fcb3a56e4bc1bd"/>
    <step length="5" sha256="50245ef3dc8f776754bb579f6ff6923cd3866d7719ed3f75bb0f40fedd87c654"/>
    <step length="8" sha256="80e1c9afeccdc0c1ddeaa528735e13a3b52b77f8babee8c0f75aed06a40b3cc0"/>
    <step length="13" sha256="2db1a538c7536bee08818427108b26fd847afa77a416b6e35b20664c75b379fc"/>
    <step length="21" sha256="7747638f86e97f13875269ad5b1e1c4250e21daeca39b17914d8a2ef57b0a65a"/>
    <step length="34" sha256="05c9ca4c0bc6518d8107324479cc72f50dd16a0f06d2a9f0f43de72c0757412f"/>
    <step length="55" sha256="f898d214a3927e149f879284231872404d6886a784cb3d31f9b67be5e0afba77"/>
    <step length="89" sha256="724b38d4a3441f29ba619e2395ea7fc5244d0defa4e9f4b828232ef3145a8611"/>
    <step length="144" sha256="ce3339034ce4ec70092e4377924fced75da37c54754394135419979b6faa7f0b"/>
    <step length="233" sha256="169e3c016210c67691cf000c95ae912ed641af812807bd6cf1f6cce0b2db7ca0"/>
    <step length="377" sha256="2bcf940f5255bfb940672a7155e89cf333ac878ae5a9a8cbd1c5d59a592378a5"/>
    <step length="610" sha256="b549bd0ef4d6c0da3a0769184c7bdb777463fbae4f265bb4bfdd2e27bd6b9275"/>
    <step length="987" sha256="faa76062840136e3305b96fe71196e3144038e4a540436691a848fa39daeb112"/>
    <step length="1597" sha256="91ce666118f3905e58f2f38c2b956769e87878d29ab74223a372b1d71a6b7831"/>
    <step length="2584" sha256="eedf8cdb48c6e76c8cf49a70baab60fa49f90555c4da36b03dc2039e6974c207"/>
    <step length="4181" sha256="90ea1ce6c4067f9731c546318af321a1db66a0d9290e50b00d755ee279b57cf2"/>
    <step length="6765" sha256="12bf4025404eb30159519a6f0e07e4f9dbf96d3f21e23c4caea01ad78b25c630"/>
    <step length="10946" sha256="88295a1096a55ec9bb9d7e4994d26c62eaf081984734a899771f1a6aae60c6ff"/>
  </system>
  <system name="Koch island" axiom="F-F-F-F" constants="+-">
    <rule from="F" to="F-F+F+FF-F-F+F"/>
    <step length="7" sha256="408711f6f2f259ea3a9e367601617adbb088028f7839f917974919afed8e3b18"/>
    <step length="59" sha256="3bf7567f73e50ef55979dcdfd5af921dea979ed032b48ab9433bdd178856b225"/>
    <step length="475" sha256="305984e08b9c2dd4cd8d7ca04b266752e29ef74ae1d2a0e1c7a978ad63f10e86"/>
    <step length="3803" sha256="1202c74f7608252ad7ad0ca62e687ba31640df7f7813e2a8052fa11f476f2711"/>
    <step length="30427" sha256="ec4d0113d6dc2f30e887e6cfca5d30e757be110f379fa012d71d101b14d7911c"/>
    <step length="243419" sha256="3e6a6fcc6753bdaacbd41d16db604eaffa6f99add9380eed6ec35a4e7cf93a93"/>
  </system>
  <system name="quadratic snowflake" axiom="-F" constants="+-">
    <rule from="F" to="F+F-F-F+F"/>
    <step length="2" sha256="ecd4d56cbc1d62c2000b920d35b95d84f6dfea726b604d68b82f8fa14d218ff8"/>
    <step length="10" sha256="64f0d9a0b3b46da903c5b35bbec58f3bc69e24178eb842cd16bef4ded2f7a2df"/>
    <step length="50" sha256="9cbd93deee3999ea1950e95cc9056803e333ce94e93bc9351c060d9dfee46e71"/>
    <step length="250" sha256="0f28d7689c3cdebfb6965b57109bcf93bfaf722980b5b4100e96f653519de7b3"/>
    <step length="1250" sha256="2fdecad223e23da3770e13cc9f7f486907e5cda06717c8d85dfda7143c53be50"/>
    <step length="6250" sha256="6d58d88fea69e326b658e46c3a81658cf718e0d5a01db36f101be25a8078b4e4"/>
    <step length="31250" sha256="85e4a3fb2874e72212f8e76724fe5724407ab577d665df5a63030bd5ab39d646"/>
    <step length="156250" sha256="52093aa8b09a5da09e5c34528d88feb6f3219e08bc0e2b003c6c1d653ecaa83f"/>
  </system>
  <system name="dragon curve" axiom="L" constants="+-">
    <rule from="L" to="L+R+"/>
    <rule from="R" to="-L-R"/>
    <step length="1" sha256="72dfcfb0c470ac255cde83fb8fe38de8a128188e03ea5ba5b2a93adbea1062fa"/>
    <step length="4" sha256="5070776ad931797b887397b8dda45744206f3f3ed3ca7a6b7d3e9676df874eb6"/>
    <step length="10" sha256="b7dbad1fb9c623c8c7e2707415a52d5467e072583d1dff7279eb503798ba75db"/>
    <step length="22" sha256="6d7587a0fc610fafe72605a0ab29fbcc16ac6953b86cee7f1bd64d48cc95386b"/>
    <step length="46" sha256="0ad5b9d94ffb0ab99a640d8bda882880817711cf057e85193e3e00d9695059fd"/>
    <step length="94" sha256="dab5f65d7316c8c52b479baa71532b4ed4ef4310734ec073aea067123b1301f5"/>
    <step length="190" sha256="9ca065e9cc5fd72565757bc3383cc38b13f9e9deed688a99bf1d4fbef0fe937f"/>
    <step length="382" sha256="5e83f7e4f189fc62e29aa8cc01445ddbea9f1cfba1e212e0b8aeb98a821ba761"/>
    <step length="766" sha256="fefdae8cc5e5cc183704131d48f9cea7c1630740bc5cde5ae6b88df74f5f6bbc"/>
    <step length="1534" sha256="d2fb85d16bd1c03517afcb267d017e9e2547cfa9cca7e97b131f956a635f39c5"/>
    <step length="3070" sha256="22a2aa46336ab130ac4c1aa8fc79dc835045de622e3ffb1253e1c6ccb405e033"/>
    <step length="6142" sha256="c6c110a35950f5ee6d0030a72bc7e115ef102236ca35bded7babf10ac7c2c1cd"/>
    <step length="12286" sha256="df8a793e4f3b1fb285b858b0e9de30950db8a9a35290543d6a924060337b02d6"/>
    <step length="24574" sha256="5bc477a937db79ebefbb16dd84fa797889478ff00bf1752ace5e9f302f85bf86"/>
    <step length="49150" sha256="a3742f76562442c8aeba6000b99b7fc44f0abf727f9e2b8092ec36cbef8ff1ce"/>
  </system>
  <system name="plant 1" axiom="F" constants="+-[]">
    <rule from="F" to="F[+F]F[-F]F"/>
    <step length="1" sha256="f67ab10ad4e4c53121b6a5fe4da9c10ddee905b978d3788d2723d7bfacbe28a9"/>
    <step length="11" sha256="86a495a8b066a36cf9f8c5dcdca9f3671d5de65a908a556b4b75eaa2741661a1"/>
    <step length="61" sha256="825a25cb13acede207ee0d231ba9e575b231058a6cc7bfeec5cc6cc100986536"/>
    <step length="311" sha256="02931530c59457504163283712fbad83c5f82a4fbb739d850b8532a99c34660e"/>
    <step length="1561" sha256="6f573d6ab5c496ce365e0cce3e478a9a912498712c89e20fae5c5741cf5d4885"/>
    <step length="7811" sha256="0b3a1d114058944b33f68578ae94d82a9399926b93c6810b0f4e03600225d85e"/>
    <step length="39061" sha256="6db76cc4fcc4dc63e4bd81d7deb356b8b841d9f9bf9545a43f353c188d40c69e"/>
    <step length="195311" sha256="6807bb904481a9031da2d40d305dcd5dbb7f92908869eab67e4c1a33ca76d2a1"/>
  </system>
  <system name="plant 2" axiom="F" constants="+-[]">
    <rule from="F" to="FF-[-F+F+F]+[+F-F-F]"/>
    <step length="1" sha256="f67ab10ad4e4c53121b6a5fe4da9c10ddee905b978d3788d2723d7bfacbe28a9"/>
    <step length="20" sha256="1ddc4655ae1e06250a67215e46cf2e49cbd64a1dc3bf5af81bb37f45715cb737"/>
    <step length="172" sha256="ad26b3635bec737d0d2edb34fd6733a8eb2600a502cfa8664dcb8f9aeccd7896"/>
    <step length="1388" sha256="41ca66debb093d096fa0b30dcf12c607cec5e7a85fd758797f3d2add440f7634"/>
    <step length="11116" sha256="526f2ad2b847d4bf4b4d3eb5053cb2ac971ce61356867e64279a5e78353b5e2e"/>
    <step length="88940" sha256="3299d9703ebcac591875918a8f1a10cebf230028cff0069d215753dccac80d83"/>
    <step length="711532" sha256="fd39345c8d4184cf87d4dced3d07d8298c9a5cd57cd204169998576da17cd7b8"/>
  </system>
  <system name="plant 3" axiom="X" constants="+-[]">
    <rule from="X" to="F-[[X]+X]+F[+FX]-X"/>
    <rule from="F" to="FF"/>
    <step length="1" sha256="4b68ab3847feda7d6c62c1fbcbeebfa35eab7351ed5e78f4ddadea5df64b8015"/>
    <step length="18" sha256="f911b054ec377f4dab4c85f76ebe749805a72291d0e66d27a5c57a2b572c74b2"/>
    <step length="89" sha256="182fa4fe74ceff182a0ff6696f061c82b67d718505866a886e883e7d8426918b"/>
    <step length="379" sha256="7de7061203f8f4363bbf7148f30aefa0780a3eaadac1d51919235f09cb9500ee"/>
    <step length="1551" sha256="98c3edcd4abae92440d6dff6d9eb75d227c06221d3a2e2b6667e21c91c1a1014"/>
    <step length="6263" sha256="892c00477f0e086745eb0adccea54c304798d2537335144fbc929f2feef25416"/>
    <step length="25159" sha256="5883ec962370a6e6418df34ba890bb1beadbed6f30e9d1d926416338aa8e3d44"/>
    <step length="100839" sha256="1a970c3a1fcef073f0f8c70f7eb36f1dd27632d1adf74a50ea285d28a1a295cc"/>
    <step length="403751" sha256="36ee314537279be2f670e7b70c4cb73248e7634f3b6d40f9945439b2b49f8361"/>
  </system>
</vectors>
