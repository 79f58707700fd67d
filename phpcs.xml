<?xml version="1.0"?>
<ruleset name="Pastimes">
  <file>src/hosts/wordpress</file>
  <arg name="extensions" value="php" />
  <rule ref="Generic.PHP.Syntax" />
  <rule ref="PSR12">
    <!-- A plugin's files declare functions and hook them in, and WordPress names methods in its own way. -->
    <exclude name="PSR1.Files.SideEffects" />
    <exclude name="PSR1.Methods.CamelCapsMethodName" />
  </rule>
  <rule ref="Generic.Files.LineLength">
    <properties>
      <property name="lineLimit" value="130" />
    </properties>
  </rule>
</ruleset>
