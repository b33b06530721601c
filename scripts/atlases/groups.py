"""The names of networks, and the lobes that stand in for them in anatomical atlases."""

# By the start of the AAL code; the first match counts.
AAL_LOBES = {
    "2": "Frontal",
    "3": "Insula",
    "4": "Limbic",
    "5": "Occipital",
    "64": "Frontal",
    "6": "Parietal",
    "7": "Subcortical",
    "8": "Temporal",
    "9": "Cerebellum",
}

DESIKAN_LOBES = {
    name: lobe
    for lobe, names in {
        "Frontal": "superiorfrontal rostralmiddlefrontal caudalmiddlefrontal parsopercularis parstriangularis "
        "parsorbitalis lateralorbitofrontal medialorbitofrontal precentral paracentral frontalpole",
        "Parietal": "superiorparietal inferiorparietal supramarginal postcentral precuneus",
        "Temporal": "superiortemporal middletemporal inferiortemporal bankssts fusiform transversetemporal "
        "entorhinal temporalpole parahippocampal",
        "Occipital": "lateraloccipital lingual cuneus pericalcarine",
        "Cingulate": "rostralanteriorcingulate caudalanteriorcingulate posteriorcingulate isthmuscingulate",
        "Insula": "insula",
    }.items()
    for name in names.split()
}

DOSENBACH_NETWORKS = {
    "default": "Default",
    "fronto-parietal": "Fronto-parietal",
    "cingulo-opercular": "Cingulo-opercular",
    "sensorimotor": "Sensorimotor",
    "occipital": "Occipital",
    "cerebellum": "Cerebellum",
}

YEO_NETWORKS = {
    "Vis": "Visual",
    "SomMot": "Somatomotor",
    "DorsAttn": "Dorsal attention",
    "SalVentAttn": "Ventral attention",
    "Limbic": "Limbic",
    "Cont": "Control",
    "Default": "Default",
}
