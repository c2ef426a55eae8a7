// A choice between local arrays, for which Intel's CPU runtime needs a workaround.
kernel void k(global float *o, int n){ local float a[64], b[64]; local float *s=a,*d=b; int l=get_local_id(0); a[l]=o[l]; barrier(CLK_LOCAL_MEM_FENCE);
 for(int st=1; st<n; st*=2){ d[l]= l>=st ? s[l]+s[l-st] : s[l]; barrier(CLK_LOCAL_MEM_FENCE); local float*t=s; s=d; d=t;} o[l]=s[l]; }
