<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.pasu.Pasu</id>
  <name>Pasu</name>
  <name xml:lang="ta">பசு</name>
  <summary>Play and study Pallankuli and Deviyan Keliya</summary>
  <developer_name>The Pasu authors</developer_name>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT OR Apache-2.0</project_license>
  <description>
    <p>
      Two traditional board games of Tamil Nadu and Sri Lanka. Pallankuli is a sowing game, played
      with seeds in fourteen holes. In Deviyan Keliya, two leopards hunt a herd of cows that tries
      to trap them.
    </p>
    <p>
      Play with a friend or against the computer, learn from lessons and puzzles, and study your
      games afterwards.
    </p>
  </description>
  <launchable type="desktop-id">pasu.desktop</launchable>
  <provides>
    <binary>pasu</binary>
    <binary>pasu-cli</binary>
    <mediatype>application/x-pasu</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="@VERSION@" date="@DATE@"/>
  </releases>
</component>
