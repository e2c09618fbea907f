<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-pasu">
    <comment>Pasu game</comment>
    <comment xml:lang="fr">Partie de Pasu</comment>
    <sub-class-of type="application/json"/>
    <icon name="pasu"/>
    <glob pattern="*.pasu"/>
  </mime-type>
</mime-info>
